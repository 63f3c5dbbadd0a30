#pragma once

#include <cstdint>

#include "piggyback/content/detail/wanderer.hpp"
#include "piggyback/sim/keys.hpp"
#include "piggyback/wire/basics.hpp"

namespace piggyback::client {

/// Runs, turns every 0.3 to 0.7 s, and jumps at half the turns.
class Bot {
public:
    explicit Bot(std::uint32_t seed) : wanderer_(seed) {}

    sim::Keys keys(wire::Time now) { return wanderer_.keys(now); }

private:
    content::Wanderer wanderer_;
};

}  // namespace piggyback::client
