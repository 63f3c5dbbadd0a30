#pragma once

#include "draw/drawables.hpp"
#include "world/world_services.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Builds under `parent` all that shows a level made from a map: the backdrop, the map, the props, the characters and
/// a camera that follows them.
void add_map_world(GameObject& parent, const WorldServices& services, const WorldSource& source);

}  // namespace piggyback::game
