// Crumble: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::crumble {

/// From the middle of the stage: slabs that lie further out fall for good.
Length safe_reach(const World& world, const Box& stage);

}  // namespace piggyback::sim::modes::crumble
