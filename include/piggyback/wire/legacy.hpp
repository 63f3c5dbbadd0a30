#pragma once

#include "piggyback/wire/packets.hpp"

namespace piggyback::wire {

/// What a guest has been sent, from which a new server takes the party on. None of it can be trusted to make sense.
struct Legacy {
    /// With an estate, and the new reign.
    Succession succession;
    /// Those who will not be back.
    std::vector<GuestKey> gone;
    /// None for the playground.
    std::optional<LevelFiles> level;
    Snapshot snapshot;
    sim::Recording recording;
    bool paused = false;
};

}  // namespace piggyback::wire
