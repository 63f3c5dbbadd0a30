// The levels by which a party is in the workshop, and those that it can start from.
#pragma once

#include <optional>
#include <string>

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// As a level's id: a new level, or in a trial the one that is being tried.
inline constexpr const char* kWorkshopId = "workshop";
/// The party's run of what it has built, from the start.
inline constexpr const char* kTrialId = "trial";

/// A party that plays this is building on those files. `key` tells one piece of work from another, and stays the same
/// through its trials; the server makes one up if it is empty.
Level workshop_level(const Bundle& files, const std::string& key);
bool is_workshop(const Level& level);
/// The same level, marked as the trial of that piece of work.
Level trial_level(Level built, const std::string& key);
/// The key of a workshop's level or of a trial, and nothing for any other.
std::optional<std::string> workshop_key(const Bundle& bundle);
/// Without the marks that the two above add, or that of a race.
Bundle unmarked(Bundle bundle);

/// A small level that works or, with a versus game's id, an arena. `stock` is the folder of the game's own levels.
/// These throw BadMap.
Bundle starter_level(const std::string& stock, const std::string& look, const std::string& game,
                     const std::string& title, const std::string& author);
/// Without its plan and par, which no edit would leave true.
Bundle copy_as_start(const Level& campaign_level, const std::string& stock, const std::string& author);

}  // namespace piggyback::content
