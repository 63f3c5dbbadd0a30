#include "piggyback/content/stamps.hpp"

#include <algorithm>
#include <cmath>

#include "placement.hpp"

namespace piggyback::content {
namespace {

using Draw = std::function<void(const Stamp&)>;

/// A picture smaller than the map by more than this is repeated only so often.
constexpr int kMostRepeats = 1024;

/// Order shows where tiles are larger than their cells, and it runs across chunks.
void draw_cells(const Map& map, const Layer& layer, const Draw& draw) {
    const Area& all = map.area;
    std::vector<Cell> cells(static_cast<std::size_t>(all.w) * all.h);
    for (const auto& [area, source] : layer.chunks) {
        for (std::ptrdiff_t row = 0; row < area.h; ++row) {
            std::copy_n(source.begin() + row * area.w, area.w,
                        cells.begin() + (area.y - all.y + row) * all.w + area.x - all.x);
        }
    }
    for (int i = 0; i < all.w * all.h; ++i) {
        const int column = map.draws_leftward ? all.w - 1 - i % all.w : i % all.w;
        const int row = map.draws_upward ? all.h - 1 - i / all.w : i / all.w;
        const int index = row * all.w + column;
        const Tile* tile = cells[index].gid() != 0 ? map.tile(cells[index]) : nullptr;
        if (tile != nullptr) draw(place_cell(map, layer, *tile, cells[index], all.x + column, all.y + row));
    }
}

void draw_object(const Map& map, const Layer& layer, const Object& object, const Draw& draw) {
    const Tile* tile = map.tile(object.cell);
    if (tile == nullptr || !object.visible || tile->source.w == 0 || tile->source.h == 0) return;
    draw(place_object(layer, *tile, object));
}

/// Where the copies of a picture begin, along one axis.
std::vector<double> copies(double offset, int length, bool repeats, int from, int span) {
    if (!repeats) return {offset};
    const double first = offset + std::floor((from - offset) / length) * length;
    std::vector<double> starts;
    for (double copy = 0; copy < kMostRepeats && first + copy * length < from + span; ++copy)
        starts.push_back(first + copy * length);
    return starts;
}

void draw_picture(const Map& map, const Layer& layer, std::size_t index, const Draw& draw) {
    const int w = map.pictures[index].width;
    const int h = map.pictures[index].height;
    if (w == 0 || h == 0) return;
    const Area all = extent(map);
    for (const double y : copies(layer.offset.y, h, layer.repeats_y, all.y, all.h)) {
        for (const double x : copies(layer.offset.x, w, layer.repeats_x, all.x, all.w)) {
            draw({index, {0, 0, w, h}, {x, y}, {1.0 * w, 0}, {0, 1.0 * h}, layer.tint});
        }
    }
}

}  // namespace

Area extent(const Map& map) {
    Point least;
    Point most;
    for (const Layer& layer : map.layers) {
        least = {std::min(least.x, std::floor(layer.offset.x)), std::min(least.y, std::floor(layer.offset.y))};
        most = {std::max(most.x, std::ceil(layer.offset.x)), std::max(most.y, std::ceil(layer.offset.y))};
    }
    return {map.area.x * map.cell_width + static_cast<int>(least.x),
            map.area.y * map.cell_height + static_cast<int>(least.y),
            map.area.w * map.cell_width + static_cast<int>(most.x - least.x),
            map.area.h * map.cell_height + static_cast<int>(most.y - least.y)};
}

void each_stamp(const Map& map, const Draw& draw) {
    for (const Layer& layer : map.layers) {
        if (!layer.visible) continue;
        if (!layer.chunks.empty()) draw_cells(map, layer, draw);
        for (const Object& object : layer.objects) draw_object(map, layer, object, draw);
        if (layer.picture) draw_picture(map, layer, *layer.picture, draw);
    }
}

}  // namespace piggyback::content
