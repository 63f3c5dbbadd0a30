// What a level shows to help its players.
#pragma once

#include "draw/drawables.hpp"
#include "world/world_services.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// The level's tips, each while a player of this machine is near it. These three need the party's own world.
void add_tips(GameObject& parent, const WorldServices& services, const WorldSource& source);
/// The first step of a hint: `behind` gets a glow round what matters, and `in_front` an arrow to each.
void add_clues(GameObject& behind, GameObject& in_front, const WorldServices& services, const WorldSource& source);
/// What the bot friend wants, and where.
void add_wish(GameObject& parent, const WorldServices& services, const WorldSource& source);

}  // namespace piggyback::game
