#include "placement.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace piggyback::content {
namespace {

/// The tile, flipped as the cell says, filling the box at `corner`.
Stamp fitted(const Tile& tile, Cell cell, Point corner, Point size, const Tint& tint) {
    const Point right{cell.flips_x() ? -size.x : size.x, 0};
    const Point below{0, cell.flips_y() ? -size.y : size.y};
    const Point start = corner + Point{cell.flips_x() ? size.x : 0, cell.flips_y() ? size.y : 0};
    const bool swapped = cell.flips_diagonally();
    return {tile.picture, tile.source, start, swapped ? below : right, swapped ? right : below, tint};
}

}  // namespace

Point turned(Point point, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// A tile of any size stands on its cell's bottom left corner.
Stamp place_cell(const Map& map, const Layer& layer, const Tile& tile, Cell cell, int column, int row) {
    Point size{1.0 * tile.source.w, 1.0 * tile.source.h};
    if (tile.fits_grid) size = {1.0 * map.cell_width, 1.0 * map.cell_height};
    if (cell.flips_diagonally()) std::swap(size.x, size.y);
    const Point corner{1.0 * column * map.cell_width, (row + 1.0) * map.cell_height - size.y};
    return fitted(tile, cell, corner + tile.offset + layer.offset, size, layer.tint);
}

Stamp place_object(const Layer& layer, const Tile& tile, const Object& object) {
    const Point corner{(tile.offset.x / std::max(tile.source.w, 1) - tile.alignment.x) * object.size.x,
                       (tile.offset.y / std::max(tile.source.h, 1) - tile.alignment.y) * object.size.y};
    Stamp stamp = fitted(tile, object.cell, corner, object.size, layer.tint);
    for (Point* point : {&stamp.corner, &stamp.across, &stamp.down}) *point = turned(*point, object.rotation);
    stamp.corner = stamp.corner + object.position + layer.offset;
    return stamp;
}

}  // namespace piggyback::content
