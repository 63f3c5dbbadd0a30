#pragma once

#include "piggyback/sim/world.hpp"

namespace piggyback::content {

/// Whether the player only waits: it holds no key, and is of no use where it stands.
bool is_idle(const sim::World& world, const sim::Level& level, const sim::Player& player);

}  // namespace piggyback::content
