// The messages by which everyone gets the recording of what is played, and those about the server's high scores.
#pragma once

#include <optional>
#include <vector>

#include "piggyback/sim/high_score.hpp"
#include "piggyback/sim/recording.hpp"
#include "piggyback/wire/levels.hpp"

namespace piggyback::wire {

/// Counts a server's recordings. There is a new one each time that a level starts.
using Reel = std::int64_t;

/// How much of a recording leads to a world.
struct Mark {
    Reel reel = 0;
    sim::Step ticks = 0;
    std::int64_t deeds = 0;

    bool operator==(const Mark&) const = default;
};

inline constexpr std::int64_t kDeedsPerJournal = 2000;

/// The next stretch of a recording.
struct Journal {
    LevelSerial level = 0;
    Reel reel = 0;
    /// How many deeds came before these.
    std::int64_t first = 0;
    /// Only with the first.
    std::uint64_t seed = 0;
    std::vector<sim::Deed> deeds;
};

struct BoardRequest {
    /// The id of the line whose replay is wanted; with none, the board itself is.
    std::optional<std::int64_t> replay;
};

struct Board {
    /// The fingerprint of the server's tables.
    std::string tables;
    std::vector<sim::HighScore> lines;
};

/// From a client, for the board; from the server, off it.
struct ReplayFile {
    std::string text;
};

/// A submitted run was accepted.
struct Acceptance {
    /// From 1, or 0 if it is not good enough for the board.
    int rank = 0;
};

}  // namespace piggyback::wire
