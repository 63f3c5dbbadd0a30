// A shield turns toward the nearest beam while it is carried.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kShieldSheet{"props/shield", {64, 64}, 1, {32, 32}};

void draw_shield(const PropCanvas& canvas, const ShownProp& shown) {
    if (shown.state().carrier != 0) {
        canvas.painter.sprite(facing({kShieldSheet}, shown.facing), {shown.place});
    } else if (shown.piece->active) {
        const Vec2 at = shown.place + Vec2{0, 3 * canvas.sway(0.6)};
        canvas.painter.sprite(facing({kShieldSheet}, sim::Side::up), {at});
        canvas.painter.sprite({sheet::kSparkle, canvas.frame(3, 2), false, kGlow, false, 0.45}, {at + Vec2{20, -14}});
    } else {
        canvas.painter.sprite(facing({kShieldSheet}, sim::Side::up), {shown.place}, 0.3);
    }
}

/// Toward the beam whose line passes nearest, or else the way that its carrier looks.
sim::Side shield_side(const client::Character& carrier, std::span<const ShownProp> props) {
    const Vec2 middle = feet_of(carrier) - Vec2{0, sim::kBodyPixels / 2.0};
    sim::Side side = carrier.facing_left ? sim::Side::left : sim::Side::right;
    double nearest = 150;
    for (const ShownProp& beam : props) {
        if (beam.prop().kind != sim::Kind::beam || !beam.prop().present) continue;
        const Vec2 way = toward(beam.prop().facing);
        const Vec2 apart = middle - beam.area.middle();
        const Area ray = to_area(beam.piece->ray);
        const Vec2 miss = ray.nearest(middle) - middle;
        const double off =
            beam.piece->active ? std::hypot(miss.x, miss.y) : 60 + std::abs(apart.x * way.y - apart.y * way.x);
        if (apart.x * way.x + apart.y * way.y < 0 || off >= nearest) continue;
        nearest = off;
        side = opposite(beam.prop().facing);
    }
    return side;
}

void animate_shield(ShownProp& shown, const PropTick& tick) {
    const client::Character* carrier = find_character(tick.view, shown.state().carrier);
    if (carrier == nullptr) {
        shown.place = shown.area.middle();
    } else {
        shown.facing = shield_side(*carrier, tick.props);
        shown.place = feet_of(*carrier) - Vec2{0, sim::kBodyPixels / 2.0} + toward(shown.facing) * 36;
    }
}

std::vector<Cue> shield_cues(const PropChange& change) {
    if (change.was_picked_up()) return {{.sound = "shield", .sparkles = 6}};
    return {};
}

}  // namespace

const PropArt props::shield{.front = draw_shield,
                            .animate = animate_shield,
                            .cues = shield_cues,
                            .badge_position = badge_above,
                            .wiring = WiringStyle::until_active};

}  // namespace piggyback::game
