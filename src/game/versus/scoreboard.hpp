#pragma once

#include "versus/game_art.hpp"

namespace piggyback::game {

/// The clock and who leads along the top edge, everyone's score along the bottom, and the count before the start.
void add_round_scores(GameObject& parent, Ui& ui, const WorldSource& source);

}  // namespace piggyback::game
