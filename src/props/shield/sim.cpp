#include "prop_rules.hpp"

namespace piggyback::sim::props::shield {

constinit const PropType kType{
    .kind = Kind::shield,
    .name = "shield",
    .summary = "Is carried as a key is, and stops a beam without harm",
    .traits = {.carried = true, .obeys_wires = true, .is_clue = true},
    .clearance = Clearance::middle,
    .rules = {.sense = [](Arena& arena) { carry_items(arena, Kind::shield); }},
};

}  // namespace piggyback::sim::props::shield
