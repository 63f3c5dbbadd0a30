// Fence Feud: what its bots and its view can see.
#pragma once

#include <vector>

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::paint {

struct Panel {
    Box box;
    /// The team that painted it last, or 0.
    int team = 0;
};

inline constexpr int kMostPanels = 240;

/// The whole tiles of every board that are on the stage, up to kMostPanels.
std::vector<Panel> panels_of(const World& world, const Level& level);

}  // namespace piggyback::sim::modes::paint
