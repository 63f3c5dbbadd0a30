// Spikes tremble before they come out.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kSpikeSheet{"props/spike", {25, 25}, 1, {0, 12.5}};

void draw_spikes(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kTipShown = 0.25;
    const sim::Side side = shown.prop().facing;
    const Vec2 way = toward(side);
    const double depth = depth_of(shown.area, side);
    const double size = std::clamp(depth / kSpikeSheet.cell.x, 0.5, 2.0);
    const double length = size * kSpikeSheet.cell.x;
    const bool trembles = is_about_to_start(*shown.piece);
    const double out = std::lerp(trembles ? 1.7 * kTipShown : kTipShown, 1.0, shown.pose);
    const Vec2 shift = way * (length * (out - 1)) + Vec2{way.y, way.x} * (trembles ? 1.5 * canvas.sway(11) : 0);
    canvas.painter.within(shown.area, [&] {
        // A deep bed has several rows, the farthest out drawn first.
        for (int row = std::clamp(static_cast<int>(std::lround(depth / length)), 1, 64); row-- > 0;) {
            line_up(canvas.painter, facing({.sheet = kSpikeSheet, .size = size}, side),
                    shown.area.moved(shift + way * (row * length)), side, length);
        }
    });
}

void animate_spikes(ShownProp& shown, const PropTick& tick) {
    const bool out = shown.piece->active;
    shown.pose = eased(shown.pose, out ? 1.0 : 0.0, tick.dt, out ? 0.04 : 0.15);
}

}  // namespace

const PropArt props::spikes{.middle = draw_spikes, .animate = animate_spikes, .badge_position = badge_behind};

}  // namespace piggyback::game
