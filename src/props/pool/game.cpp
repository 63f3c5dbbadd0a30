// Water is drawn over those who swim in it. A drained pool is an outline.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kWaterSheet{"props/water", {200, 200}};
constexpr Sheet kWaveSheet{"props/wave", {50, 50}};

void draw_pool_back(const PropCanvas& canvas, const ShownProp& shown) {
    if (!shown.piece->active) canvas.painter.sliced({sheet::kOutline}, shown.area, 0.6);
}

void draw_pool_front(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kWaveHeight = 25;
    constexpr double kRipple = 8;
    if (!shown.piece->active) return;
    const Area& area = shown.area;
    const double level = area.min.y + kRipple;
    off_ground(canvas, area.grown(kWaveHeight), [&] {
        fill_drifting(canvas.painter, {kWaterSheet}, {{area.min.x, level}, area.max}, {0, canvas.time * -24});
        fill_drifting(canvas.painter, {kWaveSheet}, {{area.min.x, level - kWaveHeight}, {area.max.x, level}},
                      {canvas.time * 20, 0});
    });
}

}  // namespace

const PropArt props::pool{.back = draw_pool_back, .front = draw_pool_front};

}  // namespace piggyback::game
