// A truffle bobs until it is found.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {
namespace {

void draw_truffle_prop(const PropCanvas& canvas, const ShownProp& shown) {
    if (shown.state().on) return;
    canvas.painter.sprite({sheet::kTruffle}, {shown.area.middle() + Vec2{0, 3 * canvas.sway(0.5)}},
                          shown.piece->active ? 1 : 0.3);
}

std::vector<Cue> truffle_cues(const PropChange& change) {
    if (!change.came_on()) return {};
    return {{.sound = "truffle",
             .sparkles = 12,
             .heard_everywhere = true,
             .flash = Sprite{.sheet = sheet::kTruffle, .size = 3}}};
}

}  // namespace

const PropArt props::truffle{.glow = draw_truffle_prop,
                             .cues = truffle_cues,
                             .badge_position = badge_above,
                             .wiring = WiringStyle::until_active,
                             .thumbnail_weight = 0};

}  // namespace piggyback::game
