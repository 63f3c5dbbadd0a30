// Hot Rocket: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::firework {

/// The steps until the bang, or below 0 since the last; and what that began at.
enum Slot : std::uint8_t { kFuse = versus::kFirstOwnSlot, kFuseLength };

/// Player::mode_value is 1 for a holder, and more while it cannot be passed on yet.
constexpr bool holds_firework(const Player& player) {
    return player.presence == Presence::here && player.mode_value > 0;
}

}  // namespace piggyback::sim::modes::firework
