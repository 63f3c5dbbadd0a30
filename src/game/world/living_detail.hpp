#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "draw/painter.hpp"

namespace piggyback::game {

/// A backdrop's layers, and what moves among them, repeat at this width.
inline constexpr double kBackdropPeriod = 1280;

/// One kind of thing that moves in a backdrop: birds, snow, a toy train. docs/developing.md describes the fields.
struct LivingDetail {
    /// It is drawn just over this layer, and scrolls with it.
    enum class Layer : std::uint8_t { sky, far_layer, near_layer };

    struct Pose {
        Vec2 position;
        int frame = 0;
        double alpha = 1;
    };

    std::string sheet;
    Vec2 cell;
    int frames = 1;
    /// Whether the frames play forward and then backward.
    bool bounces = false;
    Layer layer = Layer::sky;
    int count = 1;
    Area area;
    Vec2 velocity;
    Vec2 sway;
    double sway_seconds = 1;
    double fps = 0;
    double size = 1;
    Color tint;

    /// Of the one numbered `index`, in a backdrop that has not scrolled. Nothing else decides it.
    Pose pose(int index, double seconds) const;
    /// `scroll` is how far its layer has moved left, and down.
    void draw(Painter& painter, double seconds, Vec2 scroll) const;
};

/// From a look's `row` in looks.json, and that file's table of `sheets`.
LivingDetail read_living_detail(const nlohmann::json& row, const nlohmann::json& sheets);

/// From 0 up to `period`.
double wrapped(double value, double period);

}  // namespace piggyback::game
