#include "map/map_art.hpp"

#include <spdlog/spdlog.h>

#include "draw/asset_file.hpp"
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr std::int64_t kMostReducedPixels = std::int64_t{32} << 20;
/// In the game's own tilesets the first sixteen tiles are ground, numbered by their open sides, and the next four
/// are more of the ground's inside.
constexpr int kTilePixels = 100;
constexpr int kTilesetColumns = 8;
constexpr int kGroundTiles = 20;
constexpr double kTileSize = sim::kBodyPixels;
enum OpenSide : std::uint8_t { kOpenUp = 1, kOpenRight = 2, kOpenDown = 4, kOpenLeft = 8 };

bool is_prop(const content::Object& object) {
    return content::is_game_class(object.kind);
}

bool is_ground(const content::Tile& tile) {
    const content::Area& source = tile.source;
    return source.w == kTilePixels && source.h == kTilePixels &&
           source.y / kTilePixels * kTilesetColumns + source.x / kTilePixels < kGroundTiles;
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

}  // namespace

MapArt::MapArt(const content::Level& level, const std::string& look, const std::filesystem::path& assets)
    : level_(level),
      stamps_(level.map, {is_prop, look.empty() ? nullptr : is_ground}),
      ground_file_(assets / "levels/tilesets" / ((look.empty() ? "meadow" : look) + ".png")),
      pictures_(level.map.pictures.size() + 1) {}

void MapArt::lay_out(std::size_t players) {
    blocks_.clear();
    const std::vector<sim::Prop>& props = level_.rules.props(players);
    for (std::size_t index = 0; index < props.size(); ++index) {
        const sim::Prop& prop = props[index];
        if (prop.present && art_of(prop.kind).is_ground && level_.prop_objects[index] != 0) add_block(prop.box, props);
    }
}

/// A block gets an edge wherever it does not meet more ground.
void MapArt::add_block(const sim::Box& box, const std::vector<sim::Prop>& props) {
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
    const auto in_tile = [](double length) { return static_cast<int>(std::lround(length * kTilePixels / kTileSize)); };
    // An extra row reaches into any ground below, to cover its turf.
    std::vector<TileRun> rows = tile_runs(area.min.y, area.max.y);
    const TileRun& footing = rows.emplace_back(TileRun{area.max.y, kTileSize / 2});
    for (const TileRun& row : rows) {
        for (const TileRun& column : tile_runs(area.min.x, area.max.x)) {
            const Vec2 middle{column.start + column.length / 2, row.start + row.length / 2};
            const auto is_bare = [&](double aside) { return is_open(middle + Vec2{aside, kTileSize / 2}); };
            if (&row == &footing && (is_open(middle) || is_bare(-column.length) || is_bare(column.length))) continue;
            const int tile = (row.first && is_open({middle.x, area.min.y - 1}) ? kOpenUp : 0) |
                             (column.last && is_open({area.max.x + 1, middle.y}) ? kOpenRight : 0) |
                             (row.last && is_open({middle.x, area.max.y + 1}) ? kOpenDown : 0) |
                             (column.first && is_open({area.min.x - 1, middle.y}) ? kOpenLeft : 0);
            blocks_.push_back({level_.map.pictures.size(),
                               {tile % kTilesetColumns * kTilePixels + in_tile(column.offset),
                                tile / kTilesetColumns * kTilePixels + in_tile(row.offset), in_tile(column.length),
                                in_tile(row.length)},
                               {column.start / level_.scale, row.start / level_.scale},
                               {column.length / level_.scale, 0},
                               {0, row.length / level_.scale},
                               {1, 1, 1, 1}});
        }
    }
}

void MapArt::each_stamp(const Area& area, const content::DrawStamp& draw) const {
    const Area in_map{area.min / level_.scale, area.max / level_.scale};
    const auto left = static_cast<int>(std::floor(in_map.min.x));
    const auto top = static_cast<int>(std::floor(in_map.min.y));
    stamps_.each_within(
        {left, top, static_cast<int>(std::ceil(in_map.max.x)) - left, static_cast<int>(std::ceil(in_map.max.y)) - top},
        draw);
    for (const content::Stamp& stamp : blocks_) {
        const Vec2 corner{stamp.corner.x, stamp.corner.y};
        if (in_map.overlaps({corner, corner + Vec2{stamp.across.x, stamp.down.y}})) draw(stamp);
    }
}

bool MapArt::is_blank(const Area& area) const {
    bool blank = true;
    each_stamp(area, [&](const content::Stamp& /*stamp*/) { blank = false; });
    return blank;
}

/// What is enlarged stays crisp, and what is reduced is smoothed.
void MapArt::paint(platform::Image& canvas, const Area& area) {
    const Vec2 zoom = Vec2{canvas.size().w / area.size().x, canvas.size().h / area.size().y} * level_.scale;
    each_stamp(area, [&](const content::Stamp& stamp) {
        const platform::Parallelogram to = snapped(stamp, area.min / level_.scale, zoom);
        const auto [x, y, w, h] = stamp.source;
        const auto length = [](const std::array<double, 2>& edge, int most) {
            return static_cast<int>(std::min<double>(std::round(std::hypot(edge[0], edge[1])), most));
        };
        const platform::Size size{length(to.across, w), length(to.down, h)};
        if (size.w <= 0 || size.h <= 0) return;
        if (size.w == w && size.h == h) {
            canvas.stamp(picture(stamp.picture), {x, y, w, h}, to, content::in_bytes<platform::Color>(stamp.tint));
        } else {
            canvas.stamp(reduced(stamp, size), {0, 0, size.w, size.h}, to,
                         content::in_bytes<platform::Color>(stamp.tint));
        }
    });
}

/// A picture that is missing or damaged is transparent.
const platform::Image& MapArt::picture(std::size_t index) {
    std::optional<platform::Image>& image = pictures_[index];
    if (image) return *image;
    if (index == level_.map.pictures.size()) return image.emplace(platform::Image::decode(read_asset(ground_file_)));
    const content::Picture& file = level_.map.pictures[index];
    image.emplace(platform::Size{});
    try {
        if (!file.bytes.empty()) image = platform::Image::decode(file.bytes);
    } catch (const std::runtime_error& error) {
        spdlog::warn("a picture of the level is left out: {}", error.what());
    }
    if (file.clear_colour) image->make_clear(*file.clear_colour);
    return *image;
}

const platform::Image& MapArt::reduced(const content::Stamp& stamp, platform::Size size) {
    const auto [x, y, w, h] = stamp.source;
    const std::array key{static_cast<int>(stamp.picture), x, y, w, h, size.w, size.h};
    if (const auto found = reduced_.find(key); found != reduced_.end()) return found->second;
    if (reduced_pixels_ > kMostReducedPixels) {
        reduced_.clear();
        reduced_pixels_ = 0;
    }
    reduced_pixels_ += std::int64_t{size.w} * size.h;
    return reduced_.emplace(key, picture(stamp.picture).resized({x, y, w, h}, size)).first->second;
}

}  // namespace piggyback::game
