// A mode's part in this module. Each mode defines one, in src/modes/<name>/content.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "piggyback/content/detail/modes.hpp"

namespace piggyback::content {

namespace bots {
struct Intent;
struct Sight;
}  // namespace bots

/// For a mode whose replays hold more than a map's files and a last world.
struct ReplayParts {
    /// Its level, and what `claim` adds. Reading throws BadReplay or BadMap.
    void (*write)(const Replay& replay, nlohmann::ordered_json& json) = nullptr;
    Level (*read)(const nlohmann::json& json, Replay& replay) = nullptr;
    void (*claim)(const sim::World& last, const sim::Level& level, ClaimedResult& claim) = nullptr;
    /// Throws BadReplay for a claim that no play of the level could earn.
    void (*check)(const ClaimedResult& claim, const sim::Level& level) = nullptr;
};

struct ModeContent {
    Bots (*make_bots)(const Level& level, const sim::World& start) = nullptr;
    /// The level that is played when the mode is picked by its name. Throws BadMap.
    Level (*open)(const std::string& assets, const std::string& name) = nullptr;
    /// Only a mode that has this can be named by a map. It says what the map lacks for the mode, or nothing.
    std::string (*map_problem)(const Level& level) = nullptr;
    ReplayParts replay;
    /// For a versus game: what one of its bots wants to do.
    bots::Intent (*decide)(bots::Sight& sight) = nullptr;
};

namespace modes {
#define MODE(name)                     \
    namespace name {                   \
    extern const ModeContent kContent; \
    }
#include "modes.def"
#undef MODE
}  // namespace modes

/// A mode that is not in the table has a content with nothing set.
const ModeContent& content_of(const sim::Mode& mode);

}  // namespace piggyback::content
