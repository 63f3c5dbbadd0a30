#pragma once

#include <vector>

#include "draw/area.hpp"

namespace piggyback::game {

/// The path of a piglet's feet in a running jump to the right, until it is well below its start. In the scene's units
/// from that start, as the rules play it.
std::vector<Vec2> jump_path();

}  // namespace piggyback::game
