#include "world/backdrop.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "draw/asset_file.hpp"
#include "piggyback/content/stamps.hpp"

namespace piggyback::game {
namespace {

constexpr double kBackdropHeight = 720;
/// A little more than the period, so that copies leave no gap.
constexpr double kLayerWidth = kBackdropPeriod + 4;
/// These layers are 460 and 280 high, and reach just past the bottom of the screen.
constexpr double kFarLayerTop = 262;
constexpr double kNearLayerTop = 442;

}  // namespace

std::string Look::art(std::string_view part) const {
    return fmt::format("backdrops/{}-{}", name, part);
}

Look find_look(const content::Level& level, const std::filesystem::path& assets) {
    const nlohmann::json file = nlohmann::json::parse(read_asset(assets / "art/looks.json"));
    const nlohmann::json& looks = file.at("looks");
    Look look;
    if (const auto found = looks.find(level.look); found != looks.end()) {
        look = {.name = level.look, .clouds = found->at("clouds").get<bool>(), .top = found->value("top", false)};
        for (const nlohmann::json& row : found->at("details"))
            look.details.push_back(read_living_detail(row, file.at("sheets")));
        for (std::size_t stop = 0; stop < look.sky.size(); ++stop) {
            const auto [r, g, b] = found->at("sky").at(stop).get<std::array<std::uint8_t, 3>>();
            look.sky.at(stop) = {r, g, b};
        }
    } else if (level.map.background) {
        const Color color = content::in_bytes<Color>(*level.map.background);
        look.sky.fill({color.r, color.g, color.b});
    }
    return look;
}

std::vector<std::string> look_names(const std::filesystem::path& assets) {
    const nlohmann::ordered_json file = nlohmann::ordered_json::parse(read_asset(assets / "art/looks.json"));
    std::vector<std::string> names;
    for (const auto& look : file.at("looks").items()) names.push_back(look.key());
    return names;
}

std::string look_title(const Strings& strings, const std::string& look) {
    return strings.has("look." + look) ? strings("look." + look) : look;
}

void Backdrop::draw(Painter& painter) {
    const scene::Camera& world = painter.camera();
    // How far the camera is to the right of the middle, and has climbed. So one screen shows the layers as drawn.
    const Vec2 travel{world.position.x - bounds_.middle().x + drifted_,
                      std::max(0.0, bounds_.max.y - painter.visible().max.y)};
    const double zoom = world.viewport.y / kBackdropHeight;
    painter.through({world.viewport / zoom / 2, zoom, 0, world.viewport, world.corner}, [&] {
        paint_sky(painter, look_.sky);
        if (look_.name.empty()) return;
        if (look_.top) draw_layer(painter, "top", 0, {});
        // A top layer leaves room for the ornament at one place, whatever the screen's shape.
        const double width = look_.top ? kBackdropPeriod : painter.visible().max.x;
        const std::string ornament = look_.art("sky");
        painter.sprite({{ornament.c_str(), sheet::kSun.cell, 1, sheet::kSun.anchor}}, {{width * 0.8, 170}});
        if (look_.clouds) draw_clouds(painter, travel);
        draw_details(painter, LivingDetail::Layer::sky, {});
        const Vec2 far_scroll{travel.x * 0.1, std::min(travel.y * 0.06, 140.0)};
        draw_layer(painter, "far", kFarLayerTop, far_scroll);
        draw_details(painter, LivingDetail::Layer::far_layer, far_scroll);
        const Vec2 near_scroll{travel.x * 0.25, std::min(travel.y * 0.16, 280.0)};
        draw_layer(painter, "near", kNearLayerTop, near_scroll);
        draw_details(painter, LivingDetail::Layer::near_layer, near_scroll);
    });
}

void Backdrop::draw_clouds(Painter& painter, Vec2 travel) const {
    constexpr std::array<Vec2, 5> kClouds{{{420, 290}, {1350, 250}, {900, 190}, {130, 140}, {1600, 90}}};
    const double seconds = animation_.seconds();
    const double loop = painter.visible().max.x + 520;
    int index = 0;
    for (const Vec2 cloud : kClouds) {
        const double drift = (3 + 2 * index) * seconds - travel.x * 0.05;
        painter.sprite({sheet::kClouds, index++ % sheet::kClouds.frames},
                       {{wrapped(cloud.x + drift, loop) - 260, cloud.y}});
    }
}

void Backdrop::draw_layer(Painter& painter, std::string_view part, double top, Vec2 scroll) const {
    const std::string name = look_.art(part);
    const Sheet sheet{name.c_str(), {kLayerWidth, kBackdropHeight - top}};
    const double first = -wrapped(scroll.x, kBackdropPeriod);
    for (int copy = 0; first + copy * kBackdropPeriod < painter.visible().max.x; ++copy) {
        painter.sprite({sheet}, {{first + copy * kBackdropPeriod, top + scroll.y}});
    }
}

void Backdrop::draw_details(Painter& painter, LivingDetail::Layer layer, Vec2 scroll) const {
    for (const LivingDetail& detail : look_.details) {
        if (detail.layer == layer) detail.draw(painter, animation_.seconds(), scroll);
    }
}

}  // namespace piggyback::game
