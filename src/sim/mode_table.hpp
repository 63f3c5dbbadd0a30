#pragma once

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim::modes {

#define MODE(name)           \
    namespace name {         \
    extern const Mode kMode; \
    }
#include "modes.def"
#undef MODE

}  // namespace piggyback::sim::modes
