// Snoutball: what its bots and its view can see.
#pragma once

#include <algorithm>

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::volley {

// In a ball's PropState, `progress` is its sideways speed, `count` the headers since it was served, and `countdown` the
// steps for which it still hangs.

/// It stands so that a smaller team has less to cover.
Box net_of(const World& world, const Level& level);

constexpr Length gravity_of(const PropState& ball) {
    return 10 + 9 * std::clamp(ball.count, 0, 12);
}

/// Where its middle will be when its underside has come down to `height`, by the walls but not by the net.
Length landing_of(const Prop& ball, const PropState& state, const Box& stage, Length height);

}  // namespace piggyback::sim::modes::volley
