// A golden ledge of light, or a violet one of shadow. Where it is not there, its outline is.
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kGlimmerSheet{"props/glimmer", {60, 60}, 2, {}, {10, 10}};

void draw_glimmer(const PropCanvas& canvas, const ShownProp& shown) {
    const Area whole = to_area(shown.prop().box);
    const Sprite ledge{kGlimmerSheet, shown.prop().is_contrary ? 1 : 0};
    canvas.painter.sliced(ledge, whole, shown.state().on ? 0.14 : 1);
    if (shown.state().on) canvas.painter.sliced({sheet::kOutline}, whole, 0.45);
}

}  // namespace

const PropArt props::glimmer{.glow = draw_glimmer};

}  // namespace piggyback::game
