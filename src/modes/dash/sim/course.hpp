#pragma once

#include "piggyback/sim/dash.hpp"

namespace piggyback::sim {

inline constexpr Length kFieldWidth = 1280 * kPixel;

Dash start_course(std::uint64_t seed);
/// Moves the course on by one step.
void scroll(Dash& dash);
/// Whether it could have come from `scroll`, and so has only a few beats in sight.
bool is_on_course(const Dash& dash);

}  // namespace piggyback::sim
