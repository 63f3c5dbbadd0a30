#pragma once

#include <cmath>

namespace piggyback::scene {

/// `y` points down, and so angles, in radians, turn clockwise.
struct Vec2 {
    double x = 0;
    double y = 0;

    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator*(Vec2 factors) const { return {x * factors.x, y * factors.y}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    bool operator==(const Vec2&) const = default;

    Vec2 rotated(double angle) const {
        if (angle == 0) return *this;
        return {x * std::cos(angle) - y * std::sin(angle), x * std::sin(angle) + y * std::cos(angle)};
    }
};

/// Scales, then rotates, then moves.
struct Transform {
    Vec2 position;
    Vec2 scale{1, 1};
    double rotation = 0;

    Vec2 apply(Vec2 point) const { return position + (point * scale).rotated(rotation); }
    /// `inner` as seen from outside this. Uneven scale does not shear a rotated child.
    Transform around(const Transform& inner) const {
        return {apply(inner.position), scale * inner.scale, rotation + inner.rotation};
    }
};

struct Camera {
    /// The point in the world that is at the middle of the screen.
    Vec2 position;
    /// Screen pixels for each unit of the world.
    double zoom = 1;
    double rotation = 0;
    /// The screen's size, in pixels.
    Vec2 viewport;
    /// For a camera that fills only a part of the screen, which `viewport` is then the size of: its top left corner.
    Vec2 corner;

    Vec2 to_screen(Vec2 world) const { return (world - position).rotated(-rotation) * zoom + viewport / 2 + corner; }
    Vec2 to_world(Vec2 screen) const { return ((screen - corner - viewport / 2) / zoom).rotated(rotation) + position; }
};

}  // namespace piggyback::scene
