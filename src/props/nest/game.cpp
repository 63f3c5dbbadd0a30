// A nest shows the outline of an egg, and then a chick.
#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kNestSheet{"props/nest", {100, 70}, 2, {50, 69}};

void draw_nest(const PropCanvas& canvas, const ShownProp& shown) {
    const bool is_full = shown.state().on;
    const double size = std::clamp(shown.area.size().x / kNestSheet.cell.x, 0.6, 2.0);
    canvas.painter.sprite({.sheet = kNestSheet, .frame = is_full ? 1 : 0, .size = size}, {shown.area.foot()});
    draw_badge(canvas.painter, shown.circuit, is_full, badge_in_floor(shown));
    if (is_full || shown.prop().need == 1) return;
    draw_tally(canvas.painter, {.sheet = sheet::kEgg, .size = 0.42},
               std::to_string(shown.prop().need - shown.state().count), shown.area.foot() - Vec2{0, 14});
}

std::vector<Cue> nest_cues(const PropChange& change) {
    if (change.now.state.count <= change.before.state.count) return {};
    return {{.sound = "nest", .sparkles = 8, .heard_everywhere = true}};
}

}  // namespace

const PropArt props::nest{.middle = draw_nest, .cues = nest_cues, .badge_position = badge_in_floor};

}  // namespace piggyback::game
