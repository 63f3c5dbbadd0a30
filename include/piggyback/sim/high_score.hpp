#pragma once

#include <string>

#include "piggyback/sim/tables.hpp"

namespace piggyback::sim {

inline constexpr int kBoardSize = 10;
inline constexpr int kNamesOnBoard = 4;

/// A line on a board.
struct HighScore {
    /// The key for fetching its replay from the board.
    std::int64_t id = 0;
    Score score = 0;
    /// Counted from 1.
    int stage = 1;
    Step steps = 0;
    int players = 0;
    /// The names of the first kNamesOnBoard players, with commas.
    std::string names;

    bool operator==(const HighScore&) const = default;
};

}  // namespace piggyback::sim
