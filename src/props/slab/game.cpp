// A slab is a biscuit, which shivers, drops out of sight, and fades back in.
#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kSlabSheet{"props/slab", {60, 60}, 2, {}, {10, 10}};
constexpr double kSlabFallSeconds = 0.35;

/// ShownProp::pose is for how long it has been gone.
void animate_slab(ShownProp& shown, const PropTick& tick) {
    shown.pose = shown.state().on ? shown.pose + tick.dt : 0;
}

void draw_slab(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr int kWarningSteps = 60;
    const Area whole = to_area(shown.prop().box);
    const int countdown = shown.state().countdown;
    if (!shown.state().on) {
        const double shiver = countdown > 0 ? 2 * canvas.sway(14) : 0;
        canvas.painter.sliced({kSlabSheet, countdown > 0 ? 1 : 0}, whole.moved({shiver, 0}));
        if (shown.prop().need > 1) draw_weight_count(canvas, shown.prop().need, whole.middle());
    } else if (shown.pose < kSlabFallSeconds) {
        const double along = shown.pose / kSlabFallSeconds;
        canvas.painter.sliced({kSlabSheet, 1}, whole.moved({0, 70 * along * along}), 1 - along);
    } else if (countdown > 0 && countdown < kWarningSteps) {
        canvas.painter.sliced({kSlabSheet}, whole, 0.35);
    }
}

std::vector<Cue> slab_cues(const PropChange& change) {
    if (!change.came_on()) return {};
    return {{.sound = "crack", .area = to_area(change.now.prop->box)}};
}

}  // namespace

const PropArt props::slab{.middle = draw_slab, .animate = animate_slab, .cues = slab_cues};

}  // namespace piggyback::game
