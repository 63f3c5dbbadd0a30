#pragma once

#include "station.hpp"

namespace piggyback::game {

/// The party's name, the menu button, the poor-link warning, the Tab roster and the F3 overlay.
void add_hud(Station& station);
/// The level's name and clock, its keys and its troubles, with the two below.
void add_level_hud(Station& station);
void add_banners(Station& station);
void add_vote_card(Station& station);
/// Says why the world stands still while there is no connection, and who hosts after it.
void add_gap_card(Station& station);
/// Teaches the controls one at a time, the first time a party is joined.
void add_hints(Station& station);

GameObject& add_banner(GameObject& parent, const std::string& words, const std::string& detail, double size = 1);
/// A small picture of a player, at `at`.
void add_badge(GameObject& parent, sim::PlayerId id, Vec2 at);
/// The session must be showing a level.
std::string level_title(const Station& station);
std::string ping_text(Station& station, const wire::Member& member);

}  // namespace piggyback::game
