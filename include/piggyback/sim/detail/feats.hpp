// What players did on the way, for light awards. No rule depends on it, so it is no part of a world.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

/// The first six are counted in times, and the rest in steps. New ones go last, as the wire has them by number.
enum class Feat : std::uint8_t {
    jumps,
    shoves,
    knocks,
    falls,
    turns,
    presses,
    carrying,
    riding,
    running,
    resting,
    flying,
    clouds,
    leftward,
    rightward,
    snuggling,
    highest,
};

inline constexpr int kFeatCount = static_cast<int>(Feat::highest) + 1;
inline constexpr int kMostOfFeat = 100'000'000;

constexpr bool is_timed(Feat feat) {
    return feat >= Feat::carrying;
}

/// By Feat.
using Feats = std::array<int, kFeatCount>;
/// By player id.
using PartyFeats = std::array<Feats, kMaxPlayers + 1>;

/// Adds what everyone did in the step between two worlds.
void count_feats(const World& before, const World& after, PartyFeats& feats);

/// For each player the feat in which they stand out most. No two get the same while there is another to give.
std::vector<Feat> awards_for(std::span<const Feats> players);

}  // namespace piggyback::sim
