#include "prop_rules.hpp"

namespace piggyback::sim::props::key {

constinit const PropType kType{
    .kind = Kind::key,
    .name = "key",
    .summary =
        "Whoever touches it carries it, even through a fall. Down hands it to the nearest friend within reach, ahead "
        "before behind",
    .traits = {.carried = true, .obeys_wires = true, .is_clue = true},
    .clearance = Clearance::middle,
    .rules = {.sense = [](Arena& arena) { carry_items(arena, Kind::key); }},
};

}  // namespace piggyback::sim::props::key
