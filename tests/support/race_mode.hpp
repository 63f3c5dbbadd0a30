// A mode that the game does not have, to show that nothing needs to know which modes there are.
#pragma once

#include <algorithm>
#include <memory>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/detail/mode.hpp"
#include "sim/arena.hpp"

namespace piggyback::tests {

/// Odd ids race even ones: each step of Right is a point, or two from the second rules on, and 100 win.
inline constexpr sim::Mode kRaceMode{
    .name = "race",
    .most_players = 3,
    .counts_down = true,
    .state_size = 2,
    .finish_step =
        [](sim::Arena& arena) {
            for (const sim::Player& player : arena.world.players) {
                if ((player.held & sim::kRight) == 0) continue;
                arena.world.mode_state[player.id % 2] += arena.level.rules_version >= 2 ? 2 : 1;
            }
        },
    .is_over = [](const sim::World& world) { return std::ranges::max(world.mode_state) >= 100; },
    .rank =
        [](const sim::World& world, sim::Outcome& outcome) {
            for (sim::Placing& placing : outcome.placings) {
                const int side = placing.player % 2;
                placing.team = 1 + side;
                placing.place = world.mode_state[side] < world.mode_state[1 - side] ? 2 : 1;
            }
        },
};

inline sim::Level race_rules() {
    sim::Level level = sim::playground();
    level.mode = &kRaceMode;
    return level;
}

}  // namespace piggyback::tests
