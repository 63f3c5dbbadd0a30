#pragma once

#include "piggyback/sim/level.hpp"
#include "station.hpp"

namespace piggyback::game {

/// The scene's y points down, and the simulation's up.
inline Vec2 to_scene(double x, double y) {
    return {x, -y};
}

/// Builds the sky, hills, ground and walls in the station's world, and a camera that keeps all of the level, and
/// everyone in the station's session, in view.
void add_scenery(Station& station, const sim::Level& level);

}  // namespace piggyback::game
