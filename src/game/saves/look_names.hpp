// What colours and hats are called in the settings, and after "colour." and "hat." in the strings.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "piggyback/sim/detail/looks.hpp"

namespace piggyback::game {

inline constexpr std::array<std::string_view, sim::kColourCount> kColourNames{"red",  "orange", "yellow", "green",
                                                                              "blue", "navy",   "purple", "white"};
inline constexpr std::array<std::string_view, sim::kHatCount + 1> kHatNames{
    "none",      "top-hat",   "party-cone", "sun-hat", "horns",    "chef",     "propeller",     "bow",
    "flower",    "toadstool", "pirate",     "antlers", "nightcap", "duckling", "teacup",        "acorn",
    "detective", "jester",    "miner",      "wizard",  "hen",      "unicorn",  "golden-truffle"};

/// None for an empty name, or one that only a later version knows.
constexpr std::optional<int> choice_named(std::span<const std::string_view> names, std::string_view name) {
    const auto found = std::ranges::find(names, name);
    return found != names.end() ? std::optional(static_cast<int>(found - names.begin())) : std::nullopt;
}

}  // namespace piggyback::game
