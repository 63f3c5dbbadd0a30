#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::plate {
namespace {

void press(const Arena& arena, const Prop& plate, PropState& state, int index, const Box& party) {
    const PlayerId owner = owner_of(arena.world, plate);
    const auto treads = [&](const Body& body) { return body.box().overlaps(plate.box); };
    const bool was_pressed = state.count >= plate.need;
    const std::span<const Body> nearby = party.overlaps(plate.box) ? arena.bodies : arena.crates();
    const bool is_trodden = arena.is_active(index) && std::ranges::any_of(nearby, treads);
    state.count = 0;
    for (const Body& body : is_trodden ? arena.bodies : std::span<const Body>()) {
        if ((owner == 0 || body.id == owner) && arena.rests_on(body, treads)) state.count += arena.weight_of(body);
    }
    latch_signal(plate, state, was_pressed, state.count >= plate.need);
}

void sense(Arena& arena) {
    const Box party = arena.party_bounds();
    arena.each_prop(Kind::plate,
                    [&](const Prop& plate, PropState& state, int index) { press(arena, plate, state, index, party); });
}

constexpr std::array<property::Choice<Side>, 2> kMountings{{{"up", Side::up}, {"down", Side::down}}};
constexpr std::array kProperties{property::latch(), property::need(), property::owner(),
                                 property::seconds(0, "how long a hold lingers"),
                                 property::since(2, property::choice<&Prop::facing, kMountings>("facing", Side::up))};
constexpr std::array kPresets{Preset{"mode"}, Preset{"need"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::plate,
    .name = "switch",
    .summary = "On while enough bodies press it, counting those stacked on them, and crates",
    .traits = {.sends_signal = true, .obeys_wires = true, .harmless = true, .is_clue = true},
    .clearance = Clearance::middle,
    .properties = kProperties,
    .presets = kPresets,
    .at_leg_start = latched_if_solved,
    .rules = {.sense = sense},
};

}  // namespace piggyback::sim::props::plate
