#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

namespace piggyback::platform {

/// How loud, up to 255, a sound is on the left and on the right. The far side keeps a quarter, so that someone who
/// sits by one loudspeaker misses nothing.
constexpr std::pair<std::uint8_t, std::uint8_t> pan_levels(double pan) {
    const auto level = [](double away) { return static_cast<std::uint8_t>(255 - 191 * std::clamp(away, 0.0, 1.0)); };
    return {level(pan), level(-pan)};
}

}  // namespace piggyback::platform
