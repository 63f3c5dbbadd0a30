// From the simulation's coordinates to the scene's.
#pragma once

#include "draw/area.hpp"
#include "piggyback/client/view.hpp"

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

/// The middle of its lower edge, even if it is upside down.
inline Vec2 feet_of(const client::Character& character) {
    return to_scene(character.x + character.side() / 2, character.y);
}

inline Area area_of(const client::Character& character) {
    return to_area(
        client::Rect{character.x, character.y, character.x + character.side(), character.y + character.side()});
}

}  // namespace piggyback::game
