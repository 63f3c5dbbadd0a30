#pragma once

#include "party/cast.hpp"
#include "piggyback/content/level.hpp"

namespace piggyback::game {

/// Builds under `parent`, which is in the station's world, all that shows a level: the backdrop, the map, the props,
/// the cast and the camera.
void add_level_view(Station& station, GameObject& parent, content::SharedLevel level, const Feed& feed);

}  // namespace piggyback::game
