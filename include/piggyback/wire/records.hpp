// The messages by which everyone gets the recording of what is played, and those about the server's high scores.
#pragma once

#include <optional>
#include <vector>

#include "piggyback/sim/detail/renamed.hpp"
#include "piggyback/sim/high_score.hpp"
#include "piggyback/sim/recording.hpp"
#include "piggyback/wire/levels.hpp"

namespace piggyback::wire {

/// Counts a server's recordings. There is a new one each time that a level starts.
using RecordingId = std::int64_t;

/// How much of a recording leads to a world.
struct Mark {
    RecordingId reel = 0;
    sim::Step ticks = 0;
    std::int64_t deeds = 0;
    PIGGYBACK_RENAMED(reel, recording_id)
    PIGGYBACK_RENAMED(deeds, event_count)

    bool operator==(const Mark&) const = default;
};

inline constexpr std::int64_t kEventsPerPart = 2000;

/// The next stretch of a recording.
struct RecordingPart {
    LevelSerial level = 0;
    RecordingId reel = 0;
    /// How many events came before these.
    std::int64_t first = 0;
    /// Sent only with the first part.
    std::uint64_t seed = 0;
    std::vector<sim::RecordedEvent> deeds;
    PIGGYBACK_RENAMED(reel, recording_id)
    PIGGYBACK_RENAMED(deeds, events)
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

/// From a client it is submitted to the board. From the server it is one that was asked for.
struct ReplayFile {
    std::string text;
};

/// A submitted run was accepted.
struct Acceptance {
    /// From 1, or 0 if it is not good enough for the board.
    int rank = 0;
};

// The names in 1.0.0.
using Reel = RecordingId;
using Journal = RecordingPart;
inline constexpr std::int64_t kDeedsPerJournal = kEventsPerPart;

}  // namespace piggyback::wire
