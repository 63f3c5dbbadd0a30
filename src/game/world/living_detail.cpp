#include "world/living_detail.hpp"

#include <array>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <numbers>

namespace piggyback::game {
namespace {

/// From 0 to 1. Irrational steps spread any count evenly, yet in no visible order.
double scattered(int index, double step) {
    return wrapped(0.5 + index * step, 1);
}

Vec2 read_pair(const nlohmann::json& object, const char* key) {
    const auto [x, y] = object.value(key, std::array<double, 2>{});
    return {x, y};
}

}  // namespace

double wrapped(double value, double period) {
    return value - std::floor(value / period) * period;
}

LivingDetail::Pose LivingDetail::pose(int index, double seconds) const {
    // Each has a pace and a phase of its own, so that no two move in step.
    const double time = seconds * std::lerp(0.8, 1.2, scattered(index, 0.4142));
    const double phase = scattered(index, 0.7321);
    Vec2 offset = area.size() * Vec2{scattered(index, 0.618), scattered(index, 0.2679)} + velocity * time;
    double alpha = 1;
    if (velocity.y != 0) {
        constexpr double kFadeShare = 0.15;
        const double height = area.size().y;
        offset.y = wrapped(offset.y, height);
        alpha = std::min(1.0, std::min(offset.y, height - offset.y) / (height * kFadeShare));
    }
    const double angle = 2 * std::numbers::pi * (time / sway_seconds + phase);
    offset = offset + sway * Vec2{std::sin(angle), std::sin(1.6 * angle)};
    const int steps = bounces ? 2 * frames - 2 : frames;
    const int step = static_cast<int>(wrapped(time * fps + phase * steps, steps)) % steps;
    return {{wrapped(area.min.x + offset.x, kBackdropPeriod), area.min.y + offset.y},
            step < frames ? step : steps - step,
            alpha};
}

void LivingDetail::draw(Painter& painter, double seconds, Vec2 scroll) const {
    const double reach = cell.x * size / 2;
    const double right = painter.visible().max.x + reach;
    for (int index = 0; index < count; ++index) {
        const Pose now = pose(index, seconds);
        const Sprite sprite{{sheet.c_str(), cell, frames, cell / 2}, now.frame, velocity.x < 0, tint, false, size};
        const double first = wrapped(now.position.x - scroll.x + reach, kBackdropPeriod) - reach;
        for (int copy = 0; first + copy * kBackdropPeriod < right; ++copy) {
            painter.sprite(sprite, {{first + copy * kBackdropPeriod, now.position.y + scroll.y}}, now.alpha);
        }
    }
}

LivingDetail read_living_detail(const nlohmann::json& row, const nlohmann::json& sheets) {
    using Layer = LivingDetail::Layer;
    const std::map<std::string, Layer> layers{
        {"sky", Layer::sky}, {"far", Layer::far_layer}, {"near", Layer::near_layer}};
    const auto name = row.at("sheet").get<std::string>();
    const nlohmann::json& sheet = sheets.at(name);
    const auto [left, top, right, bottom] = row.at("area").get<std::array<double, 4>>();
    const auto [r, g, b] = row.value("tint", std::array<std::uint8_t, 3>{});
    return {.sheet = "backdrops/details/" + name,
            .cell = read_pair(sheet, "cell"),
            .frames = sheet.value("frames", 1),
            .bounces = sheet.value("bounces", false),
            .layer = layers.at(row.at("over").get<std::string>()),
            .count = row.value("count", 1),
            .area = {{left, top}, {right, bottom}},
            .velocity = read_pair(row, "velocity"),
            .sway = read_pair(row, "sway"),
            .sway_seconds = row.value("swaySeconds", 6.0),
            .fps = sheet.value("fps", 0.0),
            .size = row.value("size", 1.0),
            .tint = {r, g, b}};
}

}  // namespace piggyback::game
