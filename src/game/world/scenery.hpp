#pragma once

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Builds the playground's sky, hills, ground and walls under `parent`, and a camera that keeps all of it in view,
/// with every character of `view` if there is one.
void add_scenery(GameObject& parent, const Animation& animation, ViewSource view = nullptr);

}  // namespace piggyback::game
