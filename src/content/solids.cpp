#include "solids.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <unordered_map>
#include <utility>

#include "formula.hpp"
#include "limits.hpp"
#include "piggyback/content/level.hpp"
#include "placement.hpp"

namespace piggyback::content {
namespace {

/// In the world's pixels. Slopes become steps of this width, and lines walls of half of it.
constexpr double kStrip = 12;
/// A guessed layer that is fuller than this is a floor seen from above.
constexpr double kFullestGround = 0.6;

std::vector<Point> corners_of(const Stamp& stamp) {
    return {stamp.corner, stamp.corner + stamp.across, stamp.corner + stamp.across + stamp.down,
            stamp.corner + stamp.down};
}

std::vector<Point> plain_outline(const Object& object) {
    std::vector<Point> points = object.points;
    if (points.empty()) points = corners_of({.across = {object.size.x, 0}, .down = {0, object.size.y}});
    for (Point& point : points) point = turned(point, object.rotation) + object.position;
    return points;
}

/// What it costs in the ground's index.
std::int64_t squares_under(const sim::Box& box) {
    const auto squares = [](sim::Length length) { return std::int64_t{1} + std::max(length, 0) / sim::Ground::kCell; };
    return squares(box.right - box.left) * squares(box.top - box.bottom);
}

class SolidFinder {
public:
    SolidFinder(const Map& map, double scale, const sim::Box& view) : map_(map), scale_(scale), view_(view) {
        for (const auto& [gid, tile] : map.tiles) {
            if (!tile.collision_shapes.empty() || says_solid(tile.properties)) solid_tiles_[gid] = &tile;
        }
    }

    void add_layer(const Layer& layer, bool solid) {
        const std::int64_t spent_before = spent_;
        for (const auto& [area, cells] : layer.chunks) {
            for (int i = 0; i < area.w * area.h; ++i) {
                if (const Tile* tile = solid_tile(cells[i], solid)) {
                    const int column = area.x + i % area.w;
                    const int row = area.y + i / area.w;
                    const Stamp stamp = place_cell(map_, layer, *tile, cells[i], column, row);
                    add_tile(*tile, stamp);
                    if (tile->fits_grid) compare(stamp, show_cell(map_, layer, *tile, cells[i], column, row));
                }
            }
        }
        for (const Object& object : layer.objects) {
            if (is_game_class(object.kind)) continue;
            const bool marked = solid || says_solid(object.properties);
            if (const Tile* tile = solid_tile(object.cell, marked)) {
                const Stamp stamp = place_object(layer, *tile, object);
                add_tile(*tile, stamp);
                compare(stamp, show_object(layer, *tile, object));
            } else if (marked && object.shape != Object::Shape::tile) {
                add_shape(outline_of(map_, layer, object), object.shape);
            }
        }
        if (spent_ > spent_before && layer.visible && layer.parallax != Point{1, 1})
            causes_.insert("its parallax moves how it is drawn, but not where it is solid");
        for (const std::string_view cause : std::exchange(causes_, {}))
            problems.push_back(fmt::format("layer \"{:.80}\": {}", layer.name, cause));
    }

    std::vector<sim::Box> solids;
    std::vector<std::string> problems;

private:
    void compare(const Stamp& solid, const Stamp& shown) {
        if (std::hypot(solid.corner.x - shown.corner.x, solid.corner.y - shown.corner.y) * scale_ >= 1)
            causes_.insert("fillmode or a scaled tileoffset moves how a tile is drawn, but not where it is solid");
    }

    const Tile* solid_tile(Cell cell, bool marked) const {
        if (cell.gid() == 0) return nullptr;
        const auto found = solid_tiles_.find(cell.gid());
        if (found != solid_tiles_.end()) return found->second;
        return marked ? map_.tile(cell) : nullptr;
    }

    void add_tile(const Tile& tile, const Stamp& stamp) {
        if (tile.collision_shapes.empty()) add_shape(corners_of(stamp), Object::Shape::rectangle);
        for (const Object& shape : tile.collision_shapes) {
            // Shapes that join up, or come to nothing, still take time.
            spend((tile.collision_shapes.size() > 1 ? 1 : 0) + std::ssize(shape.points) / 64);
            std::vector<Point> points = plain_outline(shape);
            for (Point& point : points) {
                point = stamp.corner + stamp.across * (point.x / std::max(tile.source.w, 1)) +
                        stamp.down * (point.y / std::max(tile.source.h, 1));
            }
            add_shape(points, shape.shape);
        }
    }

    void add_shape(const std::vector<Point>& points, Object::Shape shape) {
        if (shape == Object::Shape::ellipse)
            causes_.insert("an ellipse is solid as the box around it. A capsule or a polygon keeps its shape");
        if (shape == Object::Shape::polyline) {
            for (std::size_t i = 1; i < points.size(); ++i) add_line(points[i - 1], points[i]);
            return;
        }
        const auto is_square_to = [](Point a, Point b) { return std::abs((a.x - b.x) * (a.y - b.y)) < 1e-6; };
        if (shape != Object::Shape::polygon && is_square_to(points[0], points[1])) {
            add(box_around(points, scale_));
        } else {
            add_polygon(points);
        }
    }

    void add_line(Point from, Point to) {
        const Point span = to + from * -1;
        const int pieces = 1 + static_cast<int>(std::min(std::abs(span.x), std::abs(span.y)) * scale_ / kStrip);
        for (int i = 0; i < pieces; ++i) {
            sim::Box box = box_around({from + span * (1.0 * i / pieces), from + span * ((i + 1.0) / pieces)}, scale_);
            box.bottom -= static_cast<sim::Length>(kStrip / 2) * sim::kPixel;
            box.right = std::max(box.right, box.left + static_cast<sim::Length>(kStrip / 2) * sim::kPixel);
            add(box);
        }
    }

    /// Fills the polygon with upright strips, by the even-odd rule along the middle of each strip.
    void add_polygon(const std::vector<Point>& points) {
        const auto [leftmost, rightmost] = std::ranges::minmax(points, {}, &Point::x);
        const int strips = 1 + static_cast<int>((rightmost.x - leftmost.x) * scale_ / kStrip);
        const double width = (rightmost.x - leftmost.x) / strips;
        for (int strip = 0; strip < strips; ++strip) {
            spend(1 + std::ssize(points) / 64);
            const double x = leftmost.x + (strip + 0.5) * width;
            std::vector<double> crossings;
            Point a = points.back();
            for (const Point& b : points) {
                if ((a.x < x) != (b.x < x)) crossings.push_back(a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x));
                a = b;
            }
            std::ranges::sort(crossings);
            for (std::size_t i = 1; i < crossings.size(); i += 2) {
                add(box_around({{x - width / 2, crossings[i - 1]}, {x + width / 2, crossings[i]}}, scale_));
            }
        }
    }

    void add(const sim::Box& whole) {
        const sim::Box box{std::max(whole.left, view_.left), std::max(whole.bottom, view_.bottom),
                           std::min(whole.right, view_.right), std::min(whole.top, view_.top)};
        const sim::Box last = solids.empty() ? sim::Box{} : solids.back();
        if (!box.is_empty() && last.right == box.left && last.top == box.top && last.bottom == box.bottom) {
            solids.back().right = box.right;
            spend(squares_under(solids.back()) - squares_under(last));
            return;
        }
        spend(squares_under(box));
        if (!box.is_empty()) solids.push_back(box);
    }

    void spend(std::int64_t amount) {
        spent_ += amount;
        if (spent_ > kMostSolids) throw BadMap(fmt::format("its solid ground has more than {} pieces", kMostSolids));
    }

    const Map& map_;
    double scale_;
    sim::Box view_;
    std::unordered_map<std::uint32_t, const Tile*> solid_tiles_;
    /// The problems of the layer that is being added.
    std::set<std::string_view> causes_;
    std::int64_t spent_ = 0;
};

}  // namespace

bool sounds_solid(const Map& map, const Layer& layer) {
    const std::string name = folded(layer.name.substr(layer.name.rfind('/') + 1));
    double filled = 0;
    for (const Chunk& chunk : layer.chunks) {
        filled += static_cast<double>(std::ranges::count_if(chunk.cells, [](Cell cell) { return cell.gid() != 0; }));
    }
    const auto begins_name = [&name](const char* word) { return name.starts_with(word); };
    return std::ranges::any_of(std::array{"ground", "platform", "wall", "terrain"}, begins_name) &&
           filled < kFullestGround * map.area.w * map.area.h;
}

bool says_solid(const Properties& properties) {
    return std::ranges::any_of(properties, [](const auto& property) {
        const std::string name = folded(property.first);
        const std::string value = folded(property.second);
        return (name == "solid" || name == "collides") && (value == "true" || value == "1" || value == "yes");
    });
}

bool is_marked(const Layer& layer) {
    const std::string name = folded(layer.name);
    const bool named = name.starts_with("solid") || name.find("/solid") != std::string::npos ||
                       name.starts_with("colli") || name.find("/colli") != std::string::npos;
    return named || says_solid(layer.properties);
}

sim::Box box_around(const std::vector<Point>& points, double scale) {
    const auto to_length = [scale](double in_map) {
        const double pixels = std::clamp<double>(in_map * scale, -kFurthestInWorld, kFurthestInWorld);
        return static_cast<sim::Length>(std::lround(pixels)) * sim::kPixel;
    };
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    return {to_length(left.x), -to_length(bottom.y), to_length(right.x), -to_length(top.y)};
}

std::vector<Point> outline_of(const Map& map, const Layer& layer, const Object& object) {
    if (const Tile* tile = map.tile(object.cell)) return corners_of(place_object(layer, *tile, object));
    std::vector<Point> points = plain_outline(object);
    for (Point& point : points) point = point + layer.offset;
    return points;
}

Properties merged(const Properties& inherited, const Properties& own) {
    Properties all;
    for (const Properties* part : {&inherited, &own}) {
        for (const auto& [name, value] : *part) all[folded(name)] = value;
    }
    return all;
}

Solids find_solids(const Map& map, double scale, const sim::Box& view, bool guessing) {
    SolidFinder finder(map, scale, view);
    for (const Layer& layer : map.layers) finder.add_layer(layer, is_marked(layer));
    if (guessing && finder.solids.empty()) {
        for (const Layer& layer : map.layers) {
            if (sounds_solid(map, layer)) finder.add_layer(layer, true);
        }
    }
    return {std::move(finder.solids), std::move(finder.problems)};
}

}  // namespace piggyback::content
