#pragma once

#include "versus/game_art.hpp"

namespace piggyback::game {

/// Explains the game during its warm-up: one sentence, the keys, and bots who play it in a small picture.
void add_intro_card(GameObject& parent, Ui& ui, const store::Settings& settings, const WorldServices& services,
                    const WorldSource& source, const GameArt& art);

}  // namespace piggyback::game
