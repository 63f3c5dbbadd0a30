#include "prop_rules.hpp"

namespace piggyback::sim::props::ball {

constinit const PropType kType{
    .kind = Kind::ball,
    .name = "ball",
    .since = 2,
    .summary = "A volleyball, and how high it is served",
    .traits = {.flies = true, .needs_arena = true},
};

}  // namespace piggyback::sim::props::ball
