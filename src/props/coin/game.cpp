// A coin spins until it is taken.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {
namespace {

void draw_coin(const PropCanvas& canvas, const ShownProp& shown) {
    if (shown.state().on || !shown.piece->active) return;
    // The frame that shows its face lasts longest.
    const int frame = std::max(0, (canvas.frame(10, 12) + shown.id) % 12 - 8);
    canvas.painter.sprite({sheet::kCoin, frame}, {shown.area.middle()});
}

std::vector<Cue> coin_cues(const PropChange& change) {
    if (change.came_on()) return {{.sound = "coin", .sparkles = 5, .heard_everywhere = true}};
    return {};
}

}  // namespace

const PropArt props::coin{.glow = draw_coin, .cues = coin_cues, .wiring = WiringStyle::none};

}  // namespace piggyback::game
