// A lantern swings ahead of whoever carries it.
#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kLanternSheet{"props/lantern", {44, 54}, 1, {22, 28}};

void carry_lantern(ShownProp& shown, const PropTick& tick) {
    const client::Character* holder = find_character(tick.view, shown.state().carrier);
    if (holder == nullptr) {
        shown.place = shown.area.middle();
        return;
    }
    const double ahead = (holder->side() / 2 + 14) * (holder->facing_left ? -1 : 1);
    shown.place = eased(shown.place, area_of(*holder).middle() + Vec2{ahead, -18}, tick.dt, 0.12);
}

void draw_lantern(const PropCanvas& canvas, const ShownProp& shown) {
    const client::Character* holder = find_character(canvas.view, shown.state().carrier);
    if (holder != nullptr && holder->presence == sim::Presence::out) return;
    canvas.painter.sprite({kLanternSheet}, {shown.place + Vec2{0, 2 * canvas.sway(0.7)}},
                          holder != nullptr || shown.piece->active ? 1 : 0.3);
}

std::vector<Cue> lantern_cues(const PropChange& change) {
    const client::Character* holder = find_character(change.view, change.now.state.carrier);
    if (holder == nullptr || change.now.state.carrier == change.before.state.carrier) return {};
    return {{.sound = "lantern", .sparkles = 3, .area = area_of(*holder)}};
}

}  // namespace

const PropArt props::lantern{.glow = draw_lantern,
                             .animate = carry_lantern,
                             .cues = lantern_cues,
                             .badge_position = badge_above,
                             .wiring = WiringStyle::until_active};

}  // namespace piggyback::game
