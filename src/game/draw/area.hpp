#pragma once

#include <algorithm>

#include "piggyback/scene/geometry.hpp"

namespace piggyback::game {

using scene::Vec2;

/// The interface is laid out in this size, around (0, 0), and scaled to fit the window.
inline constexpr Vec2 kUiSize{1280, 720};

struct Area {
    Vec2 min;
    Vec2 max;

    static constexpr Area around(Vec2 middle, Vec2 size) { return {middle - size / 2, middle + size / 2}; }

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 middle() const { return (min + max) / 2; }
    /// The middle of its bottom edge.
    constexpr Vec2 foot() const { return {middle().x, max.y}; }
    constexpr Area moved(Vec2 by) const { return {min + by, max + by}; }
    constexpr Area grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool overlaps(const Area& other) const {
        return min.x < other.max.x && other.min.x < max.x && min.y < other.max.y && other.min.y < max.y;
    }
    /// The intersection. If there is none, `min` is beyond `max`.
    constexpr Area within(const Area& other) const {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
    /// The smallest area that holds both.
    constexpr Area joined(const Area& other) const {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    /// The nearest point inside; along an axis on which `min` is beyond `max`, the middle.
    constexpr Vec2 nearest(Vec2 point) const {
        return {min.x > max.x ? middle().x : std::clamp(point.x, min.x, max.x),
                min.y > max.y ? middle().y : std::clamp(point.y, min.y, max.y)};
    }
};

}  // namespace piggyback::game
