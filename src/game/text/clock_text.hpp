#pragma once

#include <string>

#include "piggyback/sim/units.hpp"

namespace piggyback::game {

/// Such as "1:07", or with `tenths` "1:07.4".
std::string clock_text(sim::Step steps, bool tenths);

}  // namespace piggyback::game
