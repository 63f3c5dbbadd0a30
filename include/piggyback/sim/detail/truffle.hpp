#pragma once

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

/// Whether the party has found the level's truffle.
bool has_truffle(const World& world, const Level& level);

}  // namespace piggyback::sim
