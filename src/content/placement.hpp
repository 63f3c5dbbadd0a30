// Where Tiled puts a tile, which drawing and collision both need.
#pragma once

#include "piggyback/content/stamps.hpp"

namespace piggyback::content {

inline Point operator+(Point a, Point b) {
    return {a.x + b.x, a.y + b.y};
}

inline Point operator*(Point point, double factor) {
    return {point.x * factor, point.y * factor};
}

/// Clockwise, in degrees.
Point turned(Point point, double degrees);
Stamp place_cell(const Map& map, const Layer& layer, const Tile& tile, Cell cell, int column, int row);
Stamp place_object(const Layer& layer, const Tile& tile, const Object& object);

}  // namespace piggyback::content
