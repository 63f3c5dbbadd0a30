#pragma once

#include "versus/game_art.hpp"

namespace piggyback::game {

/// Those of every game, and the game's own. There are none across a seek or a fresh start.
std::vector<Cue> round_cues(const RoundChange& change, const GameArt& art);

}  // namespace piggyback::game
