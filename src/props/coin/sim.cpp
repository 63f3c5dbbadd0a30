#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::coin {
namespace {

void collect(Arena& arena) {
    const Box party = arena.party_bounds();
    arena.each_prop(Kind::coin, [&](const Prop& coin, PropState& state, int index) {
        if (!party.overlaps(coin.box) || state.on || !arena.is_active(index)) return;
        const auto takes = [&](const Body& body) { return body.player != nullptr && body.box().overlaps(coin.box); };
        state.on = std::ranges::any_of(arena.bodies, takes);
    });
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::coin,
    .name = "coin",
    .summary = "On once it is taken",
    .traits = {.sends_signal = true, .obeys_wires = true, .is_clue = true},
    .clearance = Clearance::middle,
    .at_leg_start = [](const Prop& /*prop*/, bool is_solved) { return PropState{.on = is_solved}; },
    .rules = {.sense = collect},
};

}  // namespace piggyback::sim::props::coin
