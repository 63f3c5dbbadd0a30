// What every mode offers, whichever it is: its level and its bots.
#pragma once

#include <functional>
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
/// Opens a mode's own level, or a level of the playlist in the assets' "levels" folder. Throws BadMap.
Level open_level(const std::string& assets, const std::string& id);
/// Wraps the playground's rules as a Level, which has no map and no files.
Level playground_level(sim::Level rules);

/// Gives everyone's keys for the step after a world.
using Bots = std::function<sim::Inputs(const sim::World& world)>;
/// `level` must outlive them. Throws BadMap if it has a plan that cannot be read.
Bots make_bots(const Level& level, const sim::World& start);
/// Lets `players` bots play for `steps`, or until the mode says that it is over.
Played play_with_bots(std::string id, const SharedLevel& level, std::uint64_t seed, sim::Step steps, int players);

}  // namespace piggyback::content
