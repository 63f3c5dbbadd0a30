// A crate shows how many more must push it, or whose it is.
#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kCrateSheet{"props/crate", {60, 60}, 1, {}, {10, 10}};

void draw_crate(const PropCanvas& canvas, const ShownProp& shown) {
    canvas.painter.sliced({.sheet = kCrateSheet, .tint = owner_color(canvas, shown, kStraw)}, shown.area);
    if (shown.prop().need > 1 || shown.piece->owner != 0) draw_need(canvas, shown, shown.area.middle());
}

}  // namespace

const PropArt props::crate{.middle = draw_crate};

}  // namespace piggyback::game
