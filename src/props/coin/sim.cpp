#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::coin {
namespace {

void collect(Arena& arena) {
    arena.each_prop(Kind::coin, [&](const Prop& coin, PropState& state, int index) {
        const auto takes = [&](const Body& body) { return body.player != nullptr && body.box().overlaps(coin.box); };
        state.on = state.on || (arena.active[index] && std::ranges::any_of(arena.bodies, takes));
    });
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::coin,
    .name = "coin",
    .summary = "On once it is taken",
    .traits = {.sends_signal = true, .obeys_wires = true},
    .clearance = Clearance::middle,
    .rules = {.sense = collect},
};

}  // namespace piggyback::sim::props::coin
