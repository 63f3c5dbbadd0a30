// Rough Raft: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::raft {

/// A raft's PropState::vy is its tilt, from minus this, with its left end down, to this.
inline constexpr int kFullTilt = 1000;

}  // namespace piggyback::sim::modes::raft
