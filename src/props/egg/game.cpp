// An egg flaps its wings, trails dots, and has a shadow to stand on.
#include "piggyback/sim/detail/flight.hpp"
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr int kBrokenEggFrame = 2;

void draw_egg(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::PropState& state = shown.state();
    Painter& painter = canvas.painter;
    if (state.on) return;
    if (state.count == 0 && state.countdown > 0)
        return painter.sprite({.sheet = sheet::kEgg, .frame = kBrokenEggFrame, .size = 1.2},
                              {shown.area.foot() - Vec2{0, 24}});
    const bool flies = state.count > 0;
    const Vec2 at = shown.area.middle() + Vec2{0, flies ? 0 : 4 * canvas.sway(0.8)};
    for (int dot = 1; flies && dot <= 6; ++dot) {
        const double steps = 9.0 * dot + 12;
        const Vec2 was =
            at -
            to_scene(state.progress * steps, state.vy * steps + sim::kEggGravity * steps * steps / 2) / sim::kPixel;
        if (state.vy + sim::kEggGravity * steps > shown.prop().speed) break;
        painter.sprite({.sheet = sheet::kDot, .tint = kPaper, .size = 1.1 - 0.1 * dot}, {was}, 0.85);
    }
    const double floor = ground_below(canvas, at, 1000);
    if (flies) painter.panel({40, 9}, {kInk, 4.5, 0}, {{at.x, floor}}, 0.45);
    painter.sprite({sheet::kEgg, canvas.frame(flies ? 9 : 4, 2)}, {at}, flies || shown.piece->active ? 1 : 0.3);
    if (shown.prop().need > 1) draw_need(canvas, shown, at - Vec2{0, 42});
    // Whoever headed it last must leave it to a friend.
    const client::Character* last =
        flies && shown.prop().is_strict ? find_character(canvas.view, state.carrier) : nullptr;
    if (last == nullptr) return;
    const Vec2 head{area_of(*last).middle().x, area_of(*last).min.y};
    for (const double phase : {0.0, 2.1, 4.2}) {
        const double turn = 5 * canvas.time + phase;
        painter.sprite({.sheet = sheet::kSparkle, .tint = kGlow, .size = 0.4},
                       {head + Vec2{24 * std::cos(turn), 6 * std::sin(turn) - 4}});
    }
}

std::vector<Cue> egg_cues(const PropChange& change) {
    const sim::PropState& before = change.before.state;
    const sim::PropState& now = change.now.state;
    if (now.on) return {};
    if (now.count == 0 && before.count > 0) return {{.sound = "egg-break", .heard_everywhere = true}};
    if (now.vy > before.vy + change.now.prop->speed / 2) return {{.sound = "header", .sparkles = 2}};
    return {};
}

}  // namespace

const PropArt props::egg{.glow = draw_egg,
                         .counts_heads = true,
                         .cues = egg_cues,
                         .badge_position = badge_above,
                         .wiring = WiringStyle::until_active};

}  // namespace piggyback::game
