// The parts of view_between, for bodies that are each drawn at a moment of their own.
#pragma once

#include "piggyback/client/view.hpp"

namespace piggyback::client {

Character body_between(const sim::Player& from, const sim::Player& to, double along);
std::vector<Character> bubbles_in(const sim::World& world);
/// Call once the view has its bodies.
void add_mode_state(View& view, const sim::Level& level, const sim::World& from, const sim::World& to, double along,
                    const sim::World& settled);
Piece piece_between(const sim::Level& level, const sim::World& from, const sim::World& to, double along, int index);

}  // namespace piggyback::client
