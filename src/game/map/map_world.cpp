#include "map/map_world.hpp"

#include "draw/pane.hpp"
#include "map/follow_camera.hpp"
#include "map/loading_card.hpp"
#include "map/map_view.hpp"
#include "map/split_view.hpp"
#include "prop_art/props_view.hpp"
#include "world/backdrop.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

void add_follow_camera(GameObject& parent, const WorldSource& source, Vec2 least_sight) {
    auto aim = [&camera = camera_of(parent), &window = parent.game().camera(),
                follow = FollowCamera(to_area(source.level->rules.view), least_sight), source](double dt) mutable {
        const scene::Camera aimed = follow.update(subjects_of(source), camera.viewport, window.viewport.y, dt);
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
    parent.add_child("views").add<SplitView>(
        source, [services](GameObject& view, const WorldSource& shown) { add_map_layers(view, services, shown); });
}

}  // namespace piggyback::game
