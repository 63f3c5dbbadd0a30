#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

#include "prop_rules.hpp"

namespace piggyback::sim::props::egg {
namespace {

constexpr int kStepsBroken = 70;
/// A header that is further off centre than this sends it its whole reach.
constexpr Length kSweetSpot = kBodySize / 6;

bool is_blocked(const Arena& arena, const Box& box) {
    bool blocked = false;
    arena.each_solid(box,
                     [&](const Solid& solid) { blocked = blocked || (!solid.one_way && solid.box.overlaps(box)); });
    return blocked;
}

bool touches(const Arena& arena, Kind kind, const Box& box) {
    bool found = false;
    arena.each_prop(kind, [&](const Prop& prop, const PropState& /*state*/, int index) {
        found = found || (arena.is_active(index) && prop.box.overlaps(box));
    });
    return found;
}

/// Returns false if it breaks.
bool fly(const Arena& arena, const Prop& egg, PropState& state) {
    const Prop* fan = arena.zone_at(Kind::fan, box_of(egg, state));
    const auto wind = [fan](Side side) { return fan != nullptr && fan->facing == side ? fan->speed : 0; };
    const Length dx = std::clamp(state.progress + wind(Side::right) - wind(Side::left), -kTopSpeed, kTopSpeed);
    if (is_blocked(arena, box_of(egg, state).moved(dx, 0))) {
        state.progress = -state.progress / 2;
    } else {
        state.x += dx;
    }
    if (!is_blocked(arena, box_of(egg, state).moved(0, state.vy))) {
        state.y += state.vy;
    } else if (std::exchange(state.vy, 0) < 0) {
        return false;
    }
    const bool is_lifted = wind(Side::up) > std::max(state.vy, 0);
    state.vy = std::clamp(state.vy + (is_lifted ? 2 * kEggGravity : -kEggGravity), -kTopSpeed, kTopSpeed);
    const Box box = box_of(egg, state);
    if (state.vy < 0 && touches(arena, Kind::spring, box)) state.vy = egg.speed;
    return box.top >= arena.level.view.bottom && !touches(arena, Kind::spikes, box.grown(-kSweetSpot, -kSweetSpot));
}

void head(const Arena& arena, const Prop& egg, PropState& state) {
    const Box box = box_of(egg, state);
    const auto offset = [&](const Player& player) { return box.middle_x() - player.box().middle_x(); };
    const Player* nearest = nullptr;
    for (const Body& body : arena.players()) {
        if (!body.box().overlaps(box) || (egg.is_strict && body.id == state.carrier)) continue;
        if (nearest == nullptr || std::abs(offset(*body.player)) < std::abs(offset(*nearest))) nearest = body.player;
    }
    if (nearest == nullptr) return;
    state.vy = egg.speed;
    state.progress = egg.lob * std::clamp(offset(*nearest), -kSweetSpot, kSweetSpot) / kSweetSpot;
    state.carrier = nearest->id;
    state.countdown |= 1 << (nearest - arena.world.players.data()) % kLargestParty;
    state.count = std::popcount(static_cast<unsigned>(state.countdown));
}

/// PropState::count is how many have headed it. While that is above 0, PropState::countdown has a bit for each of their
/// seats; otherwise it is the time until a broken egg is back.
void move(Arena& arena) {
    arena.each_prop(Kind::egg, [&](const Prop& egg, PropState& state, int index) {
        if (state.on) return;
        if (state.count == 0 && state.countdown > 0) {
            if (--state.countdown == 0) state = {};
        } else if (state.count > 0 && !fly(arena, egg, state)) {
            state = {.x = state.x, .y = state.y, .countdown = kStepsBroken};
        } else if (state.count > 0 ? state.vy <= 0 : arena.is_active(index)) {
            head(arena, egg, state);
        }
    });
}

constexpr std::array kProperties{
    property::number("height", 3, 0.5, 30, "of a bounce",
                     [](Prop& egg, double tiles) { egg.speed = launch_speed(tiles, kEggGravity); }),
    property::number("reach", 4, 0, 30, "how far a bounce takes it",
                     [](Prop& egg, double tiles) { egg.lob = lob_speed(tiles, egg.speed, kEggGravity); }),
    property::need(), property::strict("passes", true, "it falls past whoever headed it last")};
constexpr std::array kPresets{Preset{"height"}, Preset{"reach"}, Preset{"need"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::egg,
    .name = "egg",
    .since = 2,
    .summary =
        "Bounces off heads, toward the side that it hit, and off walls and springs. Fans blow it. On a floor or "
        "spikes it breaks, and starts again. A nest takes it once `need` players have headed it",
    .traits = {.obeys_wires = true, .flies = true, .is_clue = true},
    .clearance = Clearance::whole,
    .properties = kProperties,
    .presets = kPresets,
    .problem = needs_too_many,
    .at_leg_start = on_if_solved,
    .rules = {.constrain = move},
};

}  // namespace piggyback::sim::props::egg
