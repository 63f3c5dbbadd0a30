// Replays as files, and checking what they claim. docs/replays.md is the format.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/high_score.hpp"
#include "piggyback/sim/recording.hpp"

namespace piggyback::content {

inline constexpr std::size_t kLargestReplay = std::size_t{48} << 20;

/// How a replay says that it ends.
struct ClaimedResult {
    /// By the id of a stage or an item, without those that come to 0.
    using Counts = std::map<std::int64_t, std::int64_t>;

    sim::Step steps = 0;
    /// The hash of the last world.
    std::string hash;
    // These are for Dash.
    double score = 0;
    std::int64_t stage = 0;
    Counts steps_in_stages;
    Counts items;

    bool operator==(const ClaimedResult&) const = default;
};

struct Replay {
    /// Its level's id in the playlist, or its mode's name; empty for a level of one's own.
    std::string id;
    SharedLevel level;
    sim::Recording recording;
    ClaimedResult claim;
};

/// A replay, and the world in which it ends.
struct Played {
    Replay replay;
    sim::World world;
};

Played conclude(std::string id, SharedLevel level, sim::Recording recording, sim::World last);

/// `code` is one of those in docs/replays.md.
class BadReplay : public std::runtime_error {
public:
    BadReplay(std::string kind, const std::string& cause) : std::runtime_error(cause), code(std::move(kind)) {}

    std::string code;
};

std::string write_replay(const Replay& replay);
/// These throw BadReplay. With `only_dash`, a level is refused unread.
Replay read_replay(const std::string& text_of_file, bool only_dash = false);
Replay load_replay(const std::string& path);

struct Checks {
    /// If set, the replay must be a Dash run with the same tables as this level. With null, any replay is accepted.
    SharedLevel dash;
    /// A limit on the cost of checking: steps, each counted once for every player in it.
    std::int64_t most_work = 100'000'000;
    /// Asked at each step, so that another thread can stop the check.
    std::function<bool()> is_called_off;
};

/// Plays it again. Throws BadReplay unless it earns exactly what it claims.
Played verify(Replay replay, const Checks& checks = {});

/// The same for two copies of one run, whoever recorded them and wherever they left it, and fit for a file's name.
std::string run_key(const Played& played);
/// The run as a line on the high-score board. Only for a mode that keeps a score.
sim::HighScore high_score_of(const Played& played);

// The name in 1.0.0.
using Claim = ClaimedResult;

}  // namespace piggyback::content
