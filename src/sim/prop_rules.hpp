// What the props in src/props are written with.
#pragma once

#include "prop_table.hpp"
#include "properties.hpp"
#include "rules.hpp"
#include "sides.hpp"

namespace piggyback::sim {

/// The rule of a kind that is carried: the first to touch one takes it, and Down hands it to a friend within reach.
void carry_items(Arena& arena, Kind kind);

}  // namespace piggyback::sim
