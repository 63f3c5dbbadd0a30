// Who wears which colour and hat. No rule depends on it, so it is no part of a world.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim {

inline constexpr int kColourCount = 8;
/// Anyone can wear these.
inline constexpr int kFreeHatCount = 14;
/// How many truffles earn each of the hats after those.
inline constexpr std::array kHatPrices{2, 6, 12, 20, 30, 40, 52, 64};
inline constexpr int kHatCount = kFreeHatCount + static_cast<int>(kHatPrices.size());

constexpr int hat_price(int hat) {
    return hat > kFreeHatCount ? kHatPrices.at(hat - kFreeHatCount - 1) : 0;
}

struct Look {
    int colour = 0;
    /// From 1 to kHatCount, or 0 for none.
    int hat = 0;

    bool operator==(const Look&) const = default;
};

/// The first eight have no hat, and no two ids look alike.
constexpr Look default_look(PlayerId id) {
    const unsigned index = static_cast<unsigned>(id - 1) % kMaxPlayers;
    return {static_cast<int>(index % kColourCount), static_cast<int>(index / kColourCount)};
}

struct LookWish {
    PlayerId id = 0;
    std::optional<int> colour;
    std::optional<int> hat;
    /// It is one of those whose colours must all differ. See `needs_distinct_colours`.
    bool is_distinct = false;
    /// The colour that it has played this level in so far, which nobody can take from it.
    std::optional<int> kept_colour;
    /// Colours need differ only within a team.
    int team = 0;
};

/// Whether everyone in such a mode's world has a colour to themselves, as props are marked with their owners' colours.
constexpr bool needs_distinct_colours(const Mode& mode) {
    return mode.most_players <= kColourCount || mode.in_copy != nullptr;
}

/// A look for each wish, as near to it as the others allow. No two are alike while a colour has hats to spare.
std::vector<Look> assign_looks(std::span<const LookWish> wishes);

}  // namespace piggyback::sim
