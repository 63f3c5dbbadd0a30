// Crown Thief: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::crown {

/// Who has the crown, or 0; and for how many steps they have.
enum Slot : std::uint8_t { kWearer = versus::kFirstOwnSlot, kWornFor };

/// A new wearer cannot be robbed for this long.
inline constexpr int kGrace = 120;

/// Or null, while the crown waits at its spot.
inline const Player* wearer_of(const World& world) {
    return world.find(world.mode_state[kWearer]);
}

/// Where it waits.
Box spot_of(const World& world, const Level& level);

}  // namespace piggyback::sim::modes::crown
