#include "prop_rules.hpp"

namespace piggyback::sim::props::spot {

constinit const PropType kType{
    .kind = Kind::spot,
    .name = "spot",
    .since = 2,
    .summary = "Where the crown waits",
    .traits = {.needs_arena = true},
    .clearance = Clearance::middle,
};

}  // namespace piggyback::sim::props::spot
