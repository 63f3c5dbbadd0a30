#pragma once

#include "bits.hpp"
#include "piggyback/wire/packets.hpp"

namespace piggyback::wire {

/// The reverse of pack_world.
void read_world(BitReader& in, Snapshot& snapshot);

}  // namespace piggyback::wire
