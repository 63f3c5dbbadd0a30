#pragma once

#include "station.hpp"

namespace piggyback::game {

/// The party's name, the menu button, the poor-link warning, the Tab roster and the F3 overlay.
void add_hud(Station& station);
/// Teaches the controls one at a time, the first time a party is joined.
void add_hints(Station& station);

/// A small picture of a player, at `at`.
void add_badge(GameObject& parent, sim::PlayerId id, Vec2 at);
std::string ping_text(Station& station, const wire::Member& member);

}  // namespace piggyback::game
