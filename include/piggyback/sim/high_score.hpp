#pragma once

#include <string>

#include "piggyback/sim/tables.hpp"

namespace piggyback::sim {

inline constexpr int kBoardSize = 10;
inline constexpr int kNamesOnBoard = 4;

/// A line on a board.
struct HighScore {
    /// By which its board finds its replay.
    std::int64_t id = 0;
    Score score = 0;
    /// Counted from 1.
    int stage = 1;
    Step steps = 0;
    int players = 0;
    /// Of the first kNamesOnBoard.
    std::string names;

    bool operator==(const HighScore&) const = default;
};

}  // namespace piggyback::sim
