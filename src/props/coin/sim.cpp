#include "prop_rules.hpp"

namespace piggyback::sim::props::coin {

constinit const PropType kType{
    .kind = Kind::coin,
    .name = "coin",
    .summary = "On once it is taken",
    .traits = {.sends_signal = true, .obeys_wires = true, .is_clue = true},
    .clearance = Clearance::middle,
    .at_leg_start = on_if_solved,
    .rules = {.sense = [](Arena& arena) { collect_items(arena, Kind::coin); }},
};

}  // namespace piggyback::sim::props::coin
