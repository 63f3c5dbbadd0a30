#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "commands.hpp"
#include "common/levels.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/stamps.hpp"
#include "piggyback/map_image/detail/brush.hpp"
#include "piggyback/map_image/detail/lettering.hpp"
#include "piggyback/map_image/detail/pictures.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

/// A map that is larger, or has more overlapping pictures to draw, is drawn smaller.
constexpr double kWidestPng = 8192;
constexpr double kMostPainted = 256e6;

/// A picture whose header is sound may still be damaged, which becomes one more of the map's problems.
std::vector<platform::Image> decode_pictures(content::Map& map) {
    std::vector<platform::Image> images;
    images.reserve(map.pictures.size());
    for (const content::Picture& picture : map.pictures) {
        platform::Image& image = images.emplace_back(platform::Size{});
        try {
            image = map_image::decode(picture, [](double /*share*/) { return true; });
        } catch (const std::runtime_error& error) {
            map.problems.push_back(picture.path + ": " + error.what());
        }
    }
    return images;
}

void save_png(const content::Map& map, const std::vector<platform::Image>& images, const std::string& path) {
    const content::Area area = content::extent(map);
    const content::Stamps stamps(map, {.with_text = true});
    double painted = 1;
    stamps.each_within(area, [&](const content::Stamp& stamp) {
        const double w = std::abs(stamp.across.x) + std::abs(stamp.down.x);
        const double h = std::abs(stamp.across.y) + std::abs(stamp.down.y);
        painted += std::min<double>(w, area.w) * std::min<double>(h, area.h);
    });
    const double scale = std::min({1.0, kWidestPng / std::max({area.w, area.h, 1}), std::sqrt(kMostPainted / painted)});
    platform::Image canvas({static_cast<int>(std::ceil(area.w * scale)), static_cast<int>(std::ceil(area.h * scale))});
    if (map.background) canvas.fill(content::in_bytes<platform::Color>(*map.background));
    std::optional<map_image::Lettering> lettering;
    stamps.each_within(area, [&](const content::Stamp& stamp) {
        const platform::Parallelogram to{{(stamp.corner.x - area.x) * scale, (stamp.corner.y - area.y) * scale},
                                         {stamp.across.x * scale, stamp.across.y * scale},
                                         {stamp.down.x * scale, stamp.down.y * scale}};
        platform::Brush brush = map_image::brush_for(stamp);
        if (stamp.text == nullptr) {
            const auto [x, y, w, h] = stamp.source;
            return canvas.paint(images[stamp.picture], {x, y, w, h}, to, brush);
        }
        if (!lettering) lettering.emplace(asset_folder());
        const content::Point box{1.0 * stamp.source.w, 1.0 * stamp.source.h};
        const platform::Image letters = lettering->render(*stamp.text, box, map_image::affordable_zoom(box, scale));
        brush.smooth = true;
        canvas.paint(letters, {0, 0, letters.size().w, letters.size().h}, to, brush);
    });
    canvas.save_png(path);
}

std::ptrdiff_t filled_cells(const content::Layer& layer) {
    std::ptrdiff_t count = 0;
    for (const content::Chunk& chunk : layer.chunks) {
        count += std::ranges::count_if(chunk.cells, [](content::Cell cell) { return cell.gid() != 0; });
    }
    return count;
}

}  // namespace

void inspect_map(const MapOptions& options, bool json) {
    const content::Level level = content::open_level_file(options.file, campaign_folder());
    // A level forgets the classes of another game's objects, so the map is also read as it is.
    content::Map map = content::open_map_file(options.file, campaign_folder());
    map.problems = level.problems;
    const std::vector<platform::Image> images = decode_pictures(map);
    if (!options.png.empty()) save_png(map, images, options.png);

    nlohmann::ordered_json layers = nlohmann::ordered_json::array();
    std::map<std::string, int> kinds;
    std::size_t objects = 0;
    std::vector<std::string> lines{
        fmt::format("{} x {} tiles of {} x {} pixels", map.area.w, map.area.h, map.cell_width, map.cell_height)};
    for (const content::Layer& layer : map.layers) {
        objects += layer.objects.size();
        for (const content::Object& object : layer.objects) ++kinds[object.kind];
        if (layer.kind != content::Layer::Kind::tiles) continue;
        layers.push_back({{"name", layer.name}, {"cells", filled_cells(layer)}});
        lines.push_back(fmt::format("layer \"{}\": {} cells", layer.name, filled_cells(layer)));
    }
    const std::vector<int> proven = content::proven_sizes(level);
    if (json) {
        const nlohmann::ordered_json report{{"tileLayers", layers},
                                            {"objects", objects},
                                            {"kinds", kinds},
                                            {"problems", map.problems},
                                            {"contentKey", content::content_key(level)},
                                            {"proven", proven}};
        fmt::print("{}\n", report.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
        return;
    }
    for (const auto& [kind, count] : kinds) lines.push_back(fmt::format("objects of class \"{}\": {}", kind, count));
    if (!proven.empty()) lines.push_back(fmt::format("it holds proofs for parties of {}", fmt::join(proven, ", ")));
    for (const std::string& problem : map.problems) lines.push_back("problem: " + problem);
    for (const std::string& line : lines) fmt::print("{}\n", wire::printable(line, kLongestLine));
}

}  // namespace piggyback::apps
