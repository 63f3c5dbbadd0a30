#pragma once

#include "versus/podium.hpp"

namespace piggyback::game {

/// Those who are in the session's cup, the best first.
std::vector<Entrant> cup_entrants(const Session& session);

/// These fill the screen with a card.
void add_standings(GameObject& parent, const Strings& strings, const Session& session);
void add_awards(GameObject& parent, const Strings& strings, const Session& session);

}  // namespace piggyback::game
