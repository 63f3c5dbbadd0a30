// A bot for Dash, with nothing but the keys that a player has.
#pragma once

#include "piggyback/content/replay.hpp"

namespace piggyback::content {

/// Stays where it is, and jumps whatever comes.
sim::Keys runner_keys(const sim::World& world, sim::PlayerId id);
/// Lets `players` such bots run for `steps`, or until all are out.
Played run_dash(const SharedLevel& dash, std::uint64_t seed, sim::Step steps, int players = 1);

}  // namespace piggyback::content
