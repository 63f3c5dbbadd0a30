#include "prop_rules.hpp"

namespace piggyback::sim::props::board {

constinit const PropType kType{
    .kind = Kind::board,
    .name = "board",
    .since = 2,
    .summary = "A wall to be painted, a tile at a time",
    .traits = {.needs_arena = true},
};

}  // namespace piggyback::sim::props::board
