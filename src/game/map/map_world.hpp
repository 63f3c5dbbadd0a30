#pragma once

#include "draw/drawables.hpp"
#include "prop_art/cue_player.hpp"
#include "world/characters_view.hpp"
#include "world/world_services.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Builds under `parent` all that shows a level made from a map: the backdrop, the map, the props, the characters and
/// cameras that follow them.
void add_map_world(GameObject& parent, const WorldServices& services, const WorldSource& source);

/// For a pane, which cannot be split further. It shows at least `least_sight` of the world.
void add_follow_camera(GameObject& parent, const WorldSource& source, Vec2 least_sight);

/// Where more can be put into a map's world.
struct MapLayers {
    GameObject& behind_props;
    GameObject& behind_characters;
    CharactersView& characters;
    CuePlayer& cues;
};

/// As `add_map_world`, but the caller sees to the camera.
MapLayers add_map_layers(GameObject& parent, const WorldServices& services, const WorldSource& source);

}  // namespace piggyback::game
