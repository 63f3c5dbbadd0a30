// Chance that is the same on every platform, which the standard library's distributions and shuffle are not.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace piggyback::sim {

/// SplitMix64's finaliser.
constexpr std::uint32_t scramble(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xbf58476d1ce4e5b9;
    value = (value ^ value >> 27) * 0x94d049bb133111eb;
    return static_cast<std::uint32_t>((value ^ value >> 31) >> 16);
}

constexpr std::uint32_t scramble(std::uint32_t seed, std::uint32_t index) {
    return scramble((std::uint64_t{seed} << 32 | index) + 0x9e3779b97f4a7c15);
}

template <typename Item>
constexpr void shuffle(std::span<Item> items, std::uint32_t dice) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left)
        std::swap(items[left - 1], items[scramble(dice, left) % left]);
}

}  // namespace piggyback::sim
