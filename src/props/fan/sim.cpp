#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::fan {
namespace {

constexpr Length kUpdraught = 5 * kGravity / 2;
/// How far behind a wall, a crate or a friend the air is still.
constexpr Length kLee = 5 * kBodySize / 4;

bool is_blown(const Arena& arena, const Body& body, const Prop& fan) {
    return holds_middle_of(fan.box, body.box()) && arena.weight_of(body) <= fan.bears;
}

void blow_vertically(Arena& arena) {
    arena.each_prop(Kind::fan, [&](const Prop& fan, const PropState& /*state*/, int index) {
        if (!arena.is_active(index)) return;
        for (const Body& body : arena.bodies) {
            if (body.player == nullptr || arena.weightless[body.id] || !is_blown(arena, body, fan)) continue;
            const Side way = body.is_flipped() ? opposite(fan.facing) : fan.facing;
            if (way == Side::up && *body.vy < fan.speed) lift_off(body, *body.vy + kUpdraught);
            if (way == Side::down && *body.vy > -fan.speed) *body.vy -= kUpdraught;
        }
    });
}

bool is_sheltered(const Arena& arena, const Body& body, const Prop& fan) {
    const Box box = body.box();
    Box upwind{box.right, box.middle_y(), std::min(box.right + kLee, fan.box.right), box.middle_y() + 1};
    if (fan.facing == Side::right)
        upwind = {std::max(box.left - kLee, fan.box.left), upwind.bottom, box.left, upwind.top};
    // A wall beyond the zone is what the fan is fixed to. Since rules 2, a body there does give shelter.
    const Box lee = fan.facing == Side::right ? Box{box.left - kLee, upwind.bottom, box.left, upwind.top}
                                              : Box{box.right, upwind.bottom, box.right + kLee, upwind.top};
    const Box screened = arena.level.rules_version >= 2 ? lee : upwind;
    const auto shelters = [&](const Body& other) { return !screened.is_empty() && other.box().overlaps(screened); };
    bool walled = false;
    arena.each_solid(upwind,
                     [&](const Solid& solid) { walled = walled || (!solid.one_way && solid.box.overlaps(upwind)); });
    return (walled && !upwind.is_empty()) || std::ranges::any_of(arena.bodies, shelters);
}

/// A tower is blown as one, by the wind at its foot.
void blow_sideways(Arena& arena) {
    arena.each_prop(Kind::fan, [&](const Prop& fan, const PropState& /*state*/, int index) {
        if (!arena.is_active(index) || !is_sideways(fan.facing)) return;
        for (const Body& body : arena.bodies) {
            if (body.player == nullptr || !is_blown(arena, body, fan)) continue;
            const bool riding = body.player->carrier != 0 && body.player->carrier < kFirstProp;
            if (riding || is_sheltered(arena, body, fan)) continue;
            arena.drift[body.id] += fan.facing == Side::right ? fan.speed : -fan.speed;
        }
    });
}

constexpr std::array kProperties{
    property::facing(Side::up), property::speed(5),
    property::since(2, property::count("bears", 1, "the greatest [weight](#weight) that it moves",
                                       [](Prop& fan, double weight) { fan.bears = static_cast<int>(weight); }))};
constexpr std::array kPresets{Preset{"facing"}, Preset{"speed"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::fan,
    .name = "fan",
    .summary = "A zone of wind. Sideways, a wall, crate or friend just upwind gives shelter",
    .traits = {.obeys_wires = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.accelerate = blow_vertically, .drift = blow_sideways},
};

}  // namespace piggyback::sim::props::fan
