// Windfall: what its bots and its view can see.
#pragma once

#include <vector>

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim::modes::apples {

struct Apple {
    enum class Sort : std::uint8_t { plain, golden, rotten };

    /// They count up through the round.
    int number = 0;
    Sort sort = Sort::plain;
    Box box;
};

inline constexpr Length kFallSpeed = 5 * kPixel / 2;

/// Those in the air that nobody has caught. They follow from the seed and the time.
std::vector<Apple> apples_of(const World& world, const Level& level);

}  // namespace piggyback::sim::modes::apples
