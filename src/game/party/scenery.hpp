#pragma once

#include "piggyback/sim/level.hpp"
#include "station.hpp"

namespace piggyback::game {

/// The scene's y points down, and the simulation's up.
inline Vec2 to_scene(double x, double y) {
    return {x, -y};
}

inline Area to_area(const sim::Box& box) {
    return {to_scene(sim::to_pixels(box.left), sim::to_pixels(box.top)),
            to_scene(sim::to_pixels(box.right), sim::to_pixels(box.bottom))};
}

inline Area to_area(const client::Rect& rect) {
    return {to_scene(rect.left, rect.top), to_scene(rect.right, rect.bottom)};
}

inline Vec2 feet_of(const client::Body& body) {
    return to_scene(body.x + sim::kBodyPixels / 2.0, body.y);
}

/// Builds the playground's sky, hills, ground and walls under `parent`, which is in the station's world, and a camera
/// that keeps all of it, and everyone in the station's session, in view.
void add_scenery(Station& station, GameObject& parent);

}  // namespace piggyback::game
