// How things fly, for those who draw their arcs or aim at them.
#pragma once

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

inline constexpr Length kFastestFall = -8 * kPixel;
/// An egg falls far more slowly than a piglet.
inline constexpr Length kEggGravity = 5;

/// The least upward speed that rises that many tiles. It is odd, so it never passes through 0, which means at rest.
constexpr Length launch_speed(double tiles, Length gravity = kGravity) {
    Length speed = 0;
    for (double risen = 0; risen < tiles * kBodySize && speed < kTopSpeed; risen += speed) speed += gravity;
    return speed + 1;
}

/// The speed of a throw straight up in that zone.
constexpr Length upward_throw(const Prop& toss) {
    return toss.speed * 7 / 5 | 1;
}

/// The sideways speed at which something that is launched so comes down that many tiles away.
constexpr Length lob_speed(double tiles, Length launch, Length gravity = kGravity) {
    return static_cast<Length>(tiles * kBodySize * gravity / (2 * launch));
}

}  // namespace piggyback::sim
