// A bridge slides out of the wall as it grows.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kBridgeSheet{"props/bridge", {60, 60}, 1, {}, {10, 10}};

void draw_bridge(const PropCanvas& canvas, const ShownProp& shown) {
    draw_sliding(canvas.painter, {kBridgeSheet}, shown, toward(opposite(shown.prop().facing)));
}

}  // namespace

const PropArt props::bridge{.back = draw_full_outline, .middle = draw_bridge};

}  // namespace piggyback::game
