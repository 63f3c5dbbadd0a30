#pragma once

#include "piggyback/wire/packets.hpp"

namespace piggyback::wire {

/// What a guest has been sent, from which a new server takes the party on. None of it can be trusted to make sense.
struct HandoverSnapshot {
    /// With the party's state, and the new host's epoch.
    Succession succession;
    /// Earlier hosts that are known to be gone, whose seats are not held.
    std::vector<GuestKey> gone;
    /// None for the playground.
    std::optional<LevelFiles> level;
    Snapshot snapshot;
    sim::Recording recording;
    bool paused = false;
    /// The vote that was open. Each guest casts its ballot again.
    std::optional<Vote> vote;
    Standings standings;
    /// If `level` is the workshop's.
    std::optional<DraftState> draft;
};

// The name in 1.0.0.
using Legacy = HandoverSnapshot;

}  // namespace piggyback::wire
