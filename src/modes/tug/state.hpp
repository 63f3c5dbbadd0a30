// Heave Ho: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::tug {

/// How far the rope has gone to the right, and its speed; when this bout began; and, once it is decided, the
/// steps until the next.
enum Slot : std::uint8_t { kOffset = versus::kFirstOwnSlot, kSpeed, kBoutStart, kPause };

/// The drum can sound at each multiple of this many steps.
inline constexpr int kPulse = 40;
/// A bout is lost when the rope has gone this far.
inline constexpr Length kLosingOffset = 3 * kBodySize;
inline constexpr int kBoutsToWin = 2;

/// Whether it does at that pulse, which the players can see coming.
bool is_beat(const World& world, int pulse);

/// A player's last try, which Player::mode_value holds.
struct Heave {
    int pulse = 0;
    /// From 1 to 3 by how well it was timed, or 0 for a stumble.
    int strength = 0;
};

constexpr Heave heave_of(const Player& player) {
    return {player.mode_value / 4, player.mode_value % 4};
}

}  // namespace piggyback::sim::modes::tug
