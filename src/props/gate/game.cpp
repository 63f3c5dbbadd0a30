// A gate slides into the wall as it opens.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kGateSheet{"props/gate", {60, 60}, 1, {}, {10, 10}};

void draw_gate(const PropCanvas& canvas, const ShownProp& shown) {
    const Vec2 size = to_area(shown.prop().box).size();
    draw_sliding(canvas.painter, {.sheet = kGateSheet, .transposed = size.x > size.y}, shown,
                 toward(shown.prop().facing));
}

}  // namespace

const PropArt props::gate{.back = draw_full_outline, .middle = draw_gate, .wiring = WiringStyle::along_length};

}  // namespace piggyback::game
