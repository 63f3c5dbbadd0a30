#pragma once

#include <vector>

#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

struct Level {
    /// What the camera always shows.
    Box view;
    std::vector<Box> solids;
    /// Newcomers stand at `spawn.bottom`, with their left edge from `spawn.left` to `spawn.right`.
    Box spawn;
};

Level playground();

}  // namespace piggyback::sim
