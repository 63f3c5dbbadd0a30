#pragma once

#include <chrono>
#include <cstdint>
#include <random>

#include "piggyback/sim/keys.hpp"

namespace piggyback::content {

/// The playground's bot. It runs, turns every 0.3 to 0.7 s, and jumps at half the turns.
class Wanderer {
public:
    explicit Wanderer(std::uint32_t seed) : dice_(seed), heading_(seed % 2 == 0 ? sim::kLeft : sim::kRight) {}

    sim::Keys keys(std::chrono::microseconds now);

private:
    std::mt19937 dice_;
    sim::Keys heading_;
    std::chrono::microseconds next_turn_{};
    std::chrono::microseconds jump_until_{};
};

}  // namespace piggyback::content
