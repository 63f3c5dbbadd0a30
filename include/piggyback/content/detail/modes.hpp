// What every mode offers, whichever it is: its level and its bots.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "piggyback/content/replay.hpp"
#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::content {

/// Stands for the playground where the id of a level would. On the wire it is the empty id.
inline constexpr const char* kPlaygroundId = "playground";

inline const sim::Mode& mode_of(const Level& level) {
    return sim::mode_of(level.rules);
}

/// The names of the modes that have a level of their own, whose id is that name.
std::vector<std::string> mode_ids();
/// Opens a mode's own level, a level of the playlist in the assets' "levels" folder, a team race in one, or an arena.
/// Throws BadMap.
Level open_level(const std::string& assets, const std::string& id);
/// Wraps the playground's rules as a Level, which has no map and no files.
Level playground_level(sim::Level rules);

/// Gives everyone's keys for the step after a world.
using Bots = std::function<sim::Inputs(const sim::World& world)>;
/// `level` must outlive them. Throws BadMap if it has a plan that cannot be read.
Bots make_bots(const Level& level, const sim::World& start);
/// By player id: from 0, who stands still, to kBestSkill; or nothing for a person.
using Skills = std::array<std::optional<int>, sim::kMaxPlayers + 1>;
inline constexpr int kUsualSkill = 2;
inline constexpr int kBestSkill = 3;

/// Bots that can play among people, and take over from one at any moment. They give keys only to those with a skill.
using Rivals = std::function<sim::Inputs(const sim::World& world, const Skills& skills)>;

bool has_rivals(const sim::Mode& mode);
/// Null for a mode that has none. `level` must outlive them.
Rivals make_rivals(const Level& level, std::uint64_t seed);

/// As `play_with_bots`, with one rival for each skill, to the end.
Played play_with_rivals(std::string id, const SharedLevel& level, std::uint64_t seed, std::span<const int> skills);

/// Lets `players` bots play for `steps`, or until the mode says that it is over.
Played play_with_bots(std::string id, const SharedLevel& level, std::uint64_t seed, sim::Step steps, int players);

}  // namespace piggyback::content
