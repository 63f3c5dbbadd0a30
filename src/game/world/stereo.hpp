#pragma once

#include <algorithm>

#include "draw/pane.hpp"

namespace piggyback::game {

/// For Sounds::play: where across the window, from -1 to 1, that point of `object`'s world is shown.
inline double pan_of(Vec2 point, const GameObject& object) {
    const double width = std::max(object.game().camera().viewport.x, 1.0);
    return std::clamp(2 * camera_of(object).to_screen(point).x / width - 1, -1.0, 1.0);
}

}  // namespace piggyback::game
