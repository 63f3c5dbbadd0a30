// A lamp can be made out in the dark even when it is off.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kLampSheet{"props/lamp", {50, 46}, 2, {25, 28}};

void draw_lamp_rail(const PropCanvas& canvas, const ShownProp& shown) {
    const Vec2 travel = travel_of(shown.prop());
    if (travel != Vec2{}) draw_rail(canvas.painter, to_area(shown.prop().box).middle() - Vec2{0, 26}, travel);
}

void draw_lamp(const PropCanvas& canvas, const ShownProp& shown) {
    const bool flickers = shown.piece->active && shown.piece->steps_to_turn > 0 && shown.piece->steps_to_turn < 60 &&
                          canvas.frame(12, 2) == 0;
    canvas.painter.sprite({kLampSheet, shown.piece->active && !flickers ? 1 : 0}, {shown.area.middle()},
                          shown.piece->active ? 1 : 0.6);
}

std::vector<Cue> lamp_cues(const PropChange& change) {
    if (change.now.active && !change.before.active) return {{.sound = "lantern"}};
    return {};
}

}  // namespace

const PropArt props::lamp{.back = draw_lamp_rail, .glow = draw_lamp, .cues = lamp_cues, .badge_position = badge_above};

}  // namespace piggyback::game
