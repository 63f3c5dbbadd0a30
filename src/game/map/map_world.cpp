#include "map/map_world.hpp"

#include "draw/pane.hpp"
#include "map/follow_camera.hpp"
#include "map/loading_card.hpp"
#include "map/map_view.hpp"
#include "prop_art/props_view.hpp"
#include "session/session.hpp"
#include "world/backdrop.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

void add_follow_camera(GameObject& parent, const WorldSource& source, Vec2 least_sight) {
    auto aim = [&camera = camera_of(parent), follow = FollowCamera(to_area(source.level->rules.view), least_sight),
                source](double dt) mutable {
        std::vector<FollowCamera::Subject> party;
        for (const client::Character& character : source.view().bodies) {
            if (character.presence == sim::Presence::out) continue;
            const bool own = source.session != nullptr && source.session->is_steered(character.id);
            party.push_back({character.id, feet_of(character), character.airborne && !character.climbing, own});
        }
        const scene::Camera aimed = follow.update(party, camera.viewport, dt);
        camera.position = aimed.position;
        camera.zoom = aimed.zoom;
    };
    aim(0);
    parent.add_child("camera").add<EachFrame>(std::move(aim));
}

MapLayers add_map_layers(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    const content::SharedLevel& level = source.level;
    parent.add_child("backdrop")
        .add<Backdrop>(services.animation, find_look(*level, services.assets), to_area(level->rules.view));
    const auto& map = parent.add_child("map").add<MapView>(level, source.view, services);
    GameObject& behind_props = parent.add_child("behind props");
    auto& props = parent.add_child("props").add<PropsView>(services.animation, source);
    GameObject& behind_characters = parent.add_child("behind characters");
    auto& characters = parent.add_child("characters").add<CharactersView>(services.sounds, services.animation, source);
    characters.foreground().add<PropsView::Front>(props);
    auto& cues = characters.foreground().add_child("cues").add<CuePlayer>(services.sounds, services.animation,
                                                                          source.view, source.ghosts);
    parent.add_child("loading").add<LoadingCard>(services.strings, map.pictures());
    return {behind_props, behind_characters, characters, cues};
}

void add_map_world(GameObject& parent, const WorldServices& services, const WorldSource& source) {
    add_follow_camera(parent, source);
    add_map_layers(parent, services, source);
}

}  // namespace piggyback::game
