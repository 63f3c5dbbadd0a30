// The messages by which a party gets its level, and decides what happens in it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "piggyback/sim/units.hpp"
#include "piggyback/wire/basics.hpp"

namespace piggyback::wire {

/// Counts the levels that a server has played; 0 is the playground.
using LevelSerial = std::int32_t;
/// The limit on a level's files, with room for their names.
inline constexpr std::size_t kPackedLevelLimit = std::size_t{20} << 20;

/// A whole level. Its files' names are only names, and never paths.
struct LevelFiles {
    /// Its id in the playlist, its mode's name, or empty for a level of one's own.
    std::string id;
    std::string map;
    std::map<std::string, std::string> files;
};

Bytes pack_level(const LevelFiles& level);
/// Throws Malformed.
LevelFiles unpack_level(ByteView bytes);

/// The next stretch of a packed level.
struct LevelPart {
    LevelSerial serial = 0;
    std::size_t total = 0;
    Bytes bytes;
};

/// What a vote is about.
enum class Motion : std::uint8_t { rewind, pause, resume, restart, skip, hint, level, retry, skip_leg };

struct Proposal {
    Motion motion = Motion::rewind;
    /// For Motion::level, an id in the playlist, a mode's name, or empty for the playground.
    std::string level;
    /// Which of the sender's players asks. With none, they all do.
    std::optional<int> slot;
    /// For Motion::level, the leg to begin with, from 0.
    int leg = 0;

    bool operator==(const Proposal&) const = default;
};

struct Ballot {
    bool yes = false;
    /// Whose it is. With none, it counts for all of the sender's players.
    std::optional<int> slot;
};

/// Each player in the world has a ballot. On a level, so have those who wait for a turn.
struct Vote {
    Proposal proposal;
    std::string nickname;
    int yes = 0;
    int no = 0;
    int voters = 0;
    sim::Step began = 0;
    sim::Step ends = 0;
    /// The receiver has a ballot, and has not cast it.
    bool asked = false;
    /// A bit for each of the receiver's slots of which that is true.
    int asked_slots = 0;
    /// Who asked for it, or 0.
    sim::PlayerId by = 0;

    bool operator==(const Vote&) const = default;
};

/// Why the world is paused. `ready` is the short countdown before play goes on.
enum class Hold : std::uint8_t { none, pause, hint, ready };

struct Status {
    Hold hold = Hold::none;
    std::optional<Vote> vote;
    /// Why the level's last save could not be read.
    std::string error;
    /// There is a host, who alone picks levels.
    bool hosted = false;
    /// A leg has been left out, so a clear will set no time.
    bool is_untimed = false;

    bool operator==(const Status&) const = default;
};

}  // namespace piggyback::wire
