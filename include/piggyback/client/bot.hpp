#pragma once

#include <cstdint>
#include <random>

#include "piggyback/sim/keys.hpp"
#include "piggyback/wire/basics.hpp"

namespace piggyback::client {

/// Runs, turns every 0.3 to 0.7 s, and jumps at half the turns.
class Bot {
public:
    explicit Bot(std::uint32_t seed) : dice_(seed), heading_(seed % 2 == 0 ? sim::kLeft : sim::kRight) {}

    sim::Keys keys(wire::Time now);

private:
    std::mt19937 dice_;
    sim::Keys heading_;
    wire::Time next_turn_{};
    wire::Time jump_until_{};
};

}  // namespace piggyback::client
