#pragma once

#include "workshop/editor.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {

/// The level that is being built, drawn as it will be in play, with whoever is trying it.
void add_draft_world(GameObject& parent, Editor& editor, const WorldServices& services);

}  // namespace piggyback::game
