#pragma once

#include <span>
#include <vector>

#include "draw/area.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::game {

/// Shares out a window among players who are too far apart for one view.
class SplitLayout {
public:
    struct Player {
        sim::PlayerId id = 0;
        Vec2 feet;
    };

    struct Cell {
        /// As shares of the window, from its top left.
        Area area;
        std::vector<sim::PlayerId> players;
    };

    /// `sight` is the most of the world that the whole window may show. There is always a cell.
    const std::vector<Cell>& update(std::span<const Player> players, Vec2 sight, double dt);

private:
    std::vector<Cell> cells_{{{{0, 0}, {1, 1}}}};
    /// For how long fewer cells would have done.
    double spare_time_ = 0;
};

}  // namespace piggyback::game
