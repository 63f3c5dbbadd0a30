// A row of fans, and the wind that they blow.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kFanSheet{"props/fan", {50, 50}, 3, {0, 25}};
constexpr Sheet kWindSheet{"props/wind", {200, 200}};

void draw_fan(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Side side = shown.prop().facing;
    const bool blows = shown.piece->active;
    const auto draw_wind = [&] {
        fill_drifting(canvas.painter, facing({kWindSheet}, side), shown.area, toward(side) * (canvas.time * 380));
    };
    if (blows) off_ground(canvas, shown.area, draw_wind);
    const int frame = canvas.frame(blows ? 24 : is_about_to_start(*shown.piece) ? 8 : 0, kFanSheet.frames);
    line_up(canvas.painter, facing({kFanSheet, frame}, side), shown.area, side, kFanSheet.cell.y);
}

}  // namespace

const PropArt props::fan{.back = draw_fan, .badge_position = badge_behind};

}  // namespace piggyback::game
