#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::plate {
namespace {

void press(const Arena& arena, const Prop& plate, PropState& state, int index, const Box& party) {
    const PlayerId owner = owner_of(arena.world, plate);
    const auto treads = [&](const Body& body) { return body.box().overlaps(plate.box); };
    const auto weighs = [&](const Body& body) {
        return (owner == 0 || body.id == owner) && arena.rests_on(body, treads);
    };
    const bool was_pressed = state.count >= plate.need;
    const std::span<const Body> nearby = party.overlaps(plate.box) ? arena.bodies : arena.crates();
    const bool is_trodden = arena.is_active(index) && std::ranges::any_of(nearby, treads);
    state.count = is_trodden ? static_cast<int>(std::ranges::count_if(arena.bodies, weighs)) : 0;
    const bool pressed = state.count >= plate.need;
    if (plate.latch == Latch::hold) {
        state.countdown = pressed ? plate.duration : std::max(state.countdown - 1, 0);
        state.on = pressed || state.countdown > 0;
    } else if (pressed && !was_pressed) {
        state.on = plate.latch == Latch::once || !state.on;
    }
}

void sense(Arena& arena) {
    const Box party = arena.party_bounds();
    arena.each_prop(Kind::plate,
                    [&](const Prop& plate, PropState& state, int index) { press(arena, plate, state, index, party); });
}

constexpr std::array<property::Choice<Latch>, 3> kLatches{
    {{"hold", Latch::hold}, {"toggle", Latch::toggle}, {"once", Latch::once}}};
constexpr std::array kProperties{property::choice<&Prop::latch, kLatches>("mode", Latch::hold), property::need(),
                                 property::owner(), property::seconds(0, "how long a hold lingers")};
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
    .at_leg_start = [](const Prop& plate,
                       bool is_solved) { return PropState{.on = is_solved && plate.latch == Latch::once}; },
    .rules = {.sense = sense},
};

}  // namespace piggyback::sim::props::plate
