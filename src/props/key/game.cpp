// A key bobs where it lies, and trails behind whoever carries it.
#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kKeySheet{"props/key", {76, 76}, 3, {38, 38}};

void draw_key(const PropCanvas& canvas, const ShownProp& shown) {
    enum Frame : std::uint8_t { kWaiting, kHidden, kCarried };
    if (shown.state().on) return;
    const Frame frame = shown.state().carrier != 0 ? kCarried : shown.piece->active ? kWaiting : kHidden;
    const double bob = frame == kHidden ? 0 : 4 * canvas.sway(0.6);
    canvas.painter.sprite({kKeySheet, frame}, {shown.place + Vec2{0, bob}});
}

void animate_key(ShownProp& shown, const PropTick& tick) {
    const client::Character* carrier = find_character(tick.view, shown.state().carrier);
    if (carrier == nullptr) {
        shown.place = shown.area.middle();
    } else {
        shown.place =
            eased(shown.place, feet_of(*carrier) + Vec2{carrier->facing_left ? 44.0 : -44.0, -52}, tick.dt, 0.3);
    }
}

std::vector<Cue> key_cues(const PropChange& change) {
    if (change.was_picked_up()) return {{.sound = "key", .sparkles = 8, .heard_everywhere = true}};
    return {};
}

}  // namespace

const PropArt props::key{.glow = draw_key,
                         .animate = animate_key,
                         .cues = key_cues,
                         .badge_position = badge_above,
                         .wiring = WiringStyle::until_active,
                         .thumbnail_weight = kInEveryLevel};

}  // namespace piggyback::game
