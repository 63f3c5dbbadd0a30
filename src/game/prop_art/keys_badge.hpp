#pragma once

#include "prop_art/prop_canvas.hpp"

namespace piggyback::game {

/// The keys that a jinx has left to a piglet; or those that it borrows, with the colour and marking of their lender.
void draw_keys_badge(const PropCanvas& canvas, const sim::Effects& effects, Vec2 at, double size);

}  // namespace piggyback::game
