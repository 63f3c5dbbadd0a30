// Musical Stools: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::chairs {

/// Each turn is music, a scramble, the count, and a moment to see who scored.
inline constexpr int kTurn = 700;
inline constexpr int kCountAt = 590;
inline constexpr int kTurns = 7;

/// 2 for the one on a stool, 1 for those on top of that one, and otherwise 0.
int points_for(const World& world, const Level& level, const Player& player);

/// While it does, every stool is down.
bool is_music_playing(const World& world);

}  // namespace piggyback::sim::modes::chairs
