#include "map/map_art.hpp"

#include <algorithm>
#include <set>

#include "draw/asset_file.hpp"
#include "piggyback/content/detail/planes.hpp"
#include "piggyback/content/detail/stock_tiles.hpp"
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

namespace stock_tiles = content::stock_tiles;

constexpr double kTileSize = sim::kBodyPixels;

bool is_prop(const content::Object& object) {
    return content::is_game_class(object.kind);
}

bool is_ground(const content::Tile& tile) {
    const content::Area& source = tile.source;
    return source.w == stock_tiles::kPixels && source.h == stock_tiles::kPixels &&
           source.y / stock_tiles::kPixels * stock_tiles::kColumns + source.x / stock_tiles::kPixels <
               stock_tiles::kTops;
}

/// Along one axis of a block: a stretch of it, and where in a tile that begins.
struct TileRun {
    double start = 0;
    double length = 0;
    double offset = 0;
    bool first = false;
    bool last = false;
};

/// Tiles that keep to the map's grid, between two ends that are the outer halves of a tile.
std::vector<TileRun> tile_runs(double from, double to) {
    const double end = std::min(kTileSize, to - from) / 2;
    std::vector<TileRun> all{{from, end, 0, true, false}, {to - end, end, kTileSize - end, false, true}};
    for (double at = from + end; at < to - end - 0.01;) {
        const double offset = at - std::floor(at / kTileSize + 1e-6) * kTileSize;
        all.push_back({at, std::min(kTileSize - offset, to - end - at), offset});
        at += all.back().length;
    }
    return all;
}

Area box_around(const content::Stamp& stamp) {
    const Vec2 across{stamp.across.x, stamp.across.y};
    const Vec2 down{stamp.down.x, stamp.down.y};
    return Area::around(Vec2{stamp.corner.x, stamp.corner.y} + (across + down) / 2,
                        {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)});
}

/// With its corners on whole pixels, at which neighbours meet exactly.
platform::Parallelogram snapped(const content::Stamp& stamp, Vec2 origin, Vec2 zoom) {
    const auto pixel = [&](content::Point edge) {
        const Vec2 at = (Vec2{stamp.corner.x + edge.x, stamp.corner.y + edge.y} - origin) * zoom;
        return Vec2{std::floor(at.x + 0.501), std::floor(at.y + 0.501)};
    };
    const Vec2 corner = pixel({});
    const Vec2 across = pixel(stamp.across) - corner;
    const Vec2 down = pixel(stamp.down) - corner;
    return {{corner.x, corner.y}, {across.x, across.y}, {down.x, down.y}};
}

LoadingPictures load_pictures(const content::Map& map, const std::filesystem::path& ground_file,
                              PictureLoader& loader) {
    constexpr int kTilesetRows = 5;
    const content::Picture ground{ground_file.filename().string(), read_asset(ground_file),
                                  stock_tiles::kColumns * stock_tiles::kPixels, kTilesetRows * stock_tiles::kPixels};
    std::vector<const content::Picture*> pictures;
    pictures.reserve(map.pictures.size() + 1);
    for (const content::Picture& picture : map.pictures) pictures.push_back(&picture);
    pictures.push_back(&ground);
    return loader.load(pictures);
}

}  // namespace

MapArt::MapArt(const content::Level& level, const std::string& look, const std::filesystem::path& assets,
               PictureLoader& loader)
    : level_(level),
      painter_(
          load_pictures(level.map, assets / "levels/tilesets" / ((look.empty() ? "meadow" : look) + ".png"), loader)) {
    painter_.add_signs(level.map, level.scale, assets, loader);
    add_planes(!look.empty());
}

void MapArt::add_planes(bool has_look) {
    const content::Map& map = level_.map;
    std::vector<content::Plane> planes = content::planes_of(map);
    if (std::ranges::count(planes, content::kNoParallax, &content::Plane::parallax) == 0)
        planes.push_back({content::kNoParallax, {}});
    for (const content::Plane& plane : planes) {
        const auto is_elsewhere = [from = plane.layers.data(),
                                   count = plane.layers.size()](const content::Layer& layer) {
            return count == 0 || &layer < from || &layer >= from + count;
        };
        if (plane.parallax == content::kNoParallax) plane_of_blocks_ = planes_.size();
        planes_.push_back({plane.parallax, {map, {is_prop, has_look ? is_ground : nullptr, is_elsewhere, true}}});
    }
    const auto blends = [](const content::Layer& layer) { return layer.blend != content::Blend::normal; };
    if (!has_look && map.background && std::ranges::any_of(planes.front().layers, blends)) {
        const auto color = content::in_bytes<Color>(*map.background);
        planes_.front().base = Color{color.r, color.g, color.b};
    }
}

Vec2 MapArt::shift(std::size_t plane, Vec2 middle) const {
    const content::Point parallax = planes_[plane].parallax;
    const content::Point origin = level_.map.parallax_origin;
    return (middle - Vec2{origin.x, origin.y} * level_.scale) * Vec2{1 - parallax.x, 1 - parallax.y};
}

void MapArt::lay_out(std::span<const sim::Prop> props) {
    blocks_.clear();
    for (std::size_t index = 0; index < props.size(); ++index) {
        const sim::Prop& prop = props[index];
        if (prop.present && art_of(prop.kind).is_ground && level_.prop_objects[index] != 0) add_block(prop.box, props);
    }
}

/// A block gets an edge wherever it does not meet more ground.
void MapArt::add_block(const sim::Box& box, std::span<const sim::Prop> props) {
    const Area area = to_area(box).within(to_area(level_.rules.view).grown(kTileSize));
    if (area.size().x <= 0 || area.size().y <= 0) return;
    const auto is_open = [&](Vec2 point) {
        const auto x = static_cast<sim::Length>(point.x * sim::kPixel);
        const auto y = static_cast<sim::Length>(-point.y * sim::kPixel);
        const sim::Box spot{x, y, x + 1, y + 1};
        const auto fills = [&](const sim::Prop& prop) {
            return prop.present && art_of(prop.kind).is_ground && prop.box.overlaps(spot);
        };
        return spot.overlaps(level_.rules.view) && !level_.rules.ground.overlaps(spot) &&
               std::ranges::none_of(props, fills);
    };
    const auto in_tile = [](double length) {
        return static_cast<int>(std::lround(length * stock_tiles::kPixels / kTileSize));
    };
    // An extra row reaches into any ground below, to cover its turf.
    std::vector<TileRun> rows = tile_runs(area.min.y, area.max.y);
    const TileRun& footing = rows.emplace_back(TileRun{area.max.y, kTileSize / 2});
    for (const TileRun& row : rows) {
        for (const TileRun& column : tile_runs(area.min.x, area.max.x)) {
            const Vec2 middle{column.start + column.length / 2, row.start + row.length / 2};
            const auto is_bare = [&](double aside) { return is_open(middle + Vec2{aside, kTileSize / 2}); };
            if (&row == &footing && (is_open(middle) || is_bare(-column.length) || is_bare(column.length))) continue;
            const int tile = (row.first && is_open({middle.x, area.min.y - 1}) ? stock_tiles::kOpenUp : 0) |
                             (column.last && is_open({area.max.x + 1, middle.y}) ? stock_tiles::kOpenRight : 0) |
                             (row.last && is_open({middle.x, area.max.y + 1}) ? stock_tiles::kOpenDown : 0) |
                             (column.first && is_open({area.min.x - 1, middle.y}) ? stock_tiles::kOpenLeft : 0);
            blocks_.push_back({level_.map.pictures.size(),
                               {tile % stock_tiles::kColumns * stock_tiles::kPixels + in_tile(column.offset),
                                tile / stock_tiles::kColumns * stock_tiles::kPixels + in_tile(row.offset),
                                in_tile(column.length), in_tile(row.length)},
                               {column.start / level_.scale, row.start / level_.scale},
                               {column.length / level_.scale, 0},
                               {0, row.length / level_.scale},
                               {1, 1, 1, 1}});
        }
    }
}

void MapArt::each_stamp(std::size_t plane, const Area& area, const content::DrawStamp& draw) const {
    const Area in_map{area.min / level_.scale, area.max / level_.scale};
    // Parallax can move a plane further than the map's pixels can be counted.
    if (!in_map.overlaps(Area{}.grown(1e8))) return;
    const auto left = static_cast<int>(std::floor(in_map.min.x));
    const auto top = static_cast<int>(std::floor(in_map.min.y));
    // A layer with large tiles offers many that are only near, whose animations would have the area painted again.
    const content::DrawStamp draw_if_inside = [&](const content::Stamp& stamp) {
        if (in_map.overlaps(box_around(stamp))) draw(stamp);
    };
    planes_[plane].stamps.each_within(
        {left, top, static_cast<int>(std::ceil(in_map.max.x)) - left, static_cast<int>(std::ceil(in_map.max.y)) - top},
        draw_if_inside);
    if (plane == plane_of_blocks_) std::ranges::for_each(blocks_, std::cref(draw_if_inside));
}

MapArt::Contents MapArt::contents(std::size_t plane, const Area& area) const {
    Contents found;
    std::set<const content::Frame*> seen;
    each_stamp(plane, area, [&](const content::Stamp& stamp) {
        found.is_blank = false;
        if (stamp.frames.size() > 1 && seen.insert(stamp.frames.data()).second)
            found.animations.push_back(stamp.frames);
    });
    return found;
}

void MapArt::paint(platform::Image& canvas, std::size_t plane, const Area& area, std::int64_t milliseconds) {
    const Vec2 zoom = Vec2{canvas.size().w / area.size().x, canvas.size().h / area.size().y} * level_.scale;
    if (const std::optional<Color>& base = planes_[plane].base) canvas.fill(*base);
    each_stamp(plane, area, [&](content::Stamp stamp) {
        if (!stamp.frames.empty()) {
            const content::Frame& frame = stamp.frames[content::frame_at(stamp.frames, milliseconds)];
            stamp.picture = frame.picture;
            stamp.source = frame.source;
        }
        painter_.paint(canvas, stamp, snapped(stamp, area.min / level_.scale, zoom));
    });
}

}  // namespace piggyback::game
