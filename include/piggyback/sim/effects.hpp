// What props have done to a player, and that lasts from step to step.
#pragma once

#include <cstdint>

#include "piggyback/sim/keys.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

enum class Size : std::uint8_t { usual, little, large };
/// A statue is `setting` until no friend touches it, so that it takes a new touch to wake it.
enum class Stone : std::uint8_t { none, setting, asleep, woken };

constexpr Length side_of(Size size) {
    return size == Size::usual ? kBodySize : (size == Size::little ? 28 : 84) * kPixel;
}

/// All is 0 in a level of format 1, and again after a fall.
struct Effects {
    Size size = Size::usual;
    /// It falls upward, and a positive Player::vy takes it down.
    bool flipped = false;
    Stone stone = Stone::none;
    /// A sideways speed that its keys cannot change: on ice, or after a throw.
    Length glide = 0;
    bool thrown = false;
    /// Steps that it has spent in the dark.
    std::uint8_t fright = 0;
    /// Steps for which a statue has struggled, or for which a wagon still counts its press of jump.
    std::uint8_t effort = 0;

    /// It takes the `borrowed` keys from `lender`, or with no lender from all who borrow so. The `lost` do nothing.
    PlayerId lender = 0;
    Keys borrowed = 0;
    Keys lost = 0;
    /// Where Player::held, which it obeys, differs from what its own player holds.
    Keys swapped = 0;

    bool operator==(const Effects&) const = default;
};

}  // namespace piggyback::sim
