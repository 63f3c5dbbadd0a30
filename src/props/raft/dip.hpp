#pragma once

#include <algorithm>

#include "piggyback/client/view.hpp"
#include "raft/state.hpp"

namespace piggyback::game {

/// The rules keep a raft level, and only make its riders slide. This is how far below that its deck is drawn at `x`.
inline double dip_of_raft(const client::Piece& raft, double x) {
    constexpr double kDeepestDip = 48;
    constexpr double kSteepest = 0.2;
    const double half = (raft.box.right - raft.box.left) / 2;
    const double tilt = std::clamp(1.0 * raft.state.vy / sim::modes::raft::kFullTilt, -1.0, 1.0);
    return half <= 0
               ? 0
               : tilt * std::min(kSteepest, kDeepestDip / half) * std::clamp(x - raft.box.left - half, -half, half);
}

}  // namespace piggyback::game
