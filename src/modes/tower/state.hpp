// Tall Order: what its bots and its view can see.
#pragma once

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::tower {

/// Each turn is building, the whistle, a moment to admire the towers, and a gust that scatters them.
inline constexpr int kTurn = 950;
inline constexpr int kWhistleAt = 840;
inline constexpr int kTurns = 5;

/// The team's highest piglet, or null.
const Player* top_of(const World& world, int team);

/// What the whistle would give the team now: that piglet's storey, up to one above the team's size; and one more if the
/// towers are level and the team's was last the taller. A team that is short of players gets that one from the second
/// whistle on instead.
int points_for(const World& world, int team);

}  // namespace piggyback::sim::modes::tower
