// Owl's Watch: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::owl {

/// The owl's Mood, the steps until it changes, and how often it has.
enum Slot : std::uint8_t { kMood = versus::kFirstOwnSlot, kMoodLeft, kChanges };
enum Mood : std::uint8_t { kAsleep, kWaking, kWatching };

/// At each end of the stage there is a den this wide, into which the owl cannot see.
inline constexpr Length kDen = 5 * kBodySize / 2;
inline constexpr int kCrossing = 100;

/// The way to the den that a player has to reach next.
constexpr int heading_of(const Player& player) {
    return player.mode_value == 0 ? 1 : -1;
}

}  // namespace piggyback::sim::modes::owl
