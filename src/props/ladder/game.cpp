// A ladder is pale while it is switched off.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kLadderSheet{"props/ladder", {50, 50}, 1, {}, {15, 0}};

void draw_ladder(const PropCanvas& canvas, const ShownProp& shown) {
    canvas.painter.sliced({kLadderSheet}, shown.area, shown.piece->active ? 1 : 0.25);
}

}  // namespace

const PropArt props::ladder{.back = draw_ladder};

}  // namespace piggyback::game
