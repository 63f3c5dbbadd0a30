#include "prop_rules.hpp"

namespace piggyback::sim::props::nest {
namespace {

void take_eggs(Arena& arena) {
    arena.each_prop(Kind::nest, [&](const Prop& nest, PropState& state, int /*index*/) {
        arena.each_prop(Kind::egg, [&](const Prop& egg, PropState& flight, int /*index*/) {
            if (state.on || flight.on || flight.count < egg.need || !box_of(egg, flight).overlaps(nest.box)) return;
            flight = {.on = true};
            state.on = ++state.count >= nest.need;
        });
    });
}

constexpr std::array kProperties{property::need()};

}  // namespace

constinit const PropType kType{
    .kind = Kind::nest,
    .name = "nest",
    .since = 2,
    .summary = "On once `need` eggs are in it",
    .traits = {.sends_signal = true, .harmless = true, .is_clue = true},
    .clearance = Clearance::middle,
    .properties = kProperties,
    .at_leg_start = [](const Prop& nest,
                       bool is_solved) { return PropState{.count = is_solved ? nest.need : 0, .on = is_solved}; },
    .rules = {.sense = take_eggs},
};

}  // namespace piggyback::sim::props::nest
