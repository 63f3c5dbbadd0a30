// A level as a chain of legs, each of which any party can start afresh. docs/levels.md says how they are cut.
#pragma once

#include <span>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

/// The version of the rules that brought legs.
inline constexpr int kRulesWithLegs = 2;

/// 0 for a level that has none.
inline int leg_count(const Level& level) {
    return static_cast<int>(level.leg_starts.size());
}

/// Whether it has legs, or is a race in a level that has.
inline bool can_retry(const Level& level) {
    return leg_count(level.original ? *level.original : level) > 0;
}

/// The first that is still unsolved, from 0: the party has reached its start, with every key from before it.
int leg_of(const World& world, const Level& level);

/// Puts everyone at that leg's start, with all before it solved and the rest as new. Only the players, the clocks
/// and the truffle are kept. With `leg_count` as the leg, they are put at the door. There must be a player.
void start_leg(World& world, const Level& level, int leg);

/// As `begin`, at that leg.
World begin_at_leg(const Level& level, std::span<const PlayerId> players, int leg);

}  // namespace piggyback::sim
