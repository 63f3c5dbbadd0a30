#include "level/level_view.hpp"

#include "level/backdrop.hpp"
#include "level/cues.hpp"
#include "level/follow.hpp"
#include "level/map_view.hpp"
#include "level/props_view.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

void add_camera(Station& station, GameObject& parent, const Area& bounds, const Feed& feed) {
    auto aim = [&station, &camera = parent.game().camera(), follow = Follow(bounds), feed](double dt) mutable {
        std::vector<Follow::Subject> party;
        for (const client::Body& body : feed.view().bodies) {
            if (body.presence == sim::Presence::out) continue;
            const bool own = feed.is_live() && station.session && station.session->is_steered(body.id);
            party.push_back({body.id, feet_of(body), body.airborne && !body.climbing, own});
        }
        camera = follow.update(party, camera.viewport, dt);
    };
    aim(0);
    parent.add_child("camera").add<EachFrame>(std::move(aim));
}

}  // namespace

void add_level_view(Station& station, GameObject& parent, content::SharedLevel level, const Feed& feed) {
    const Area bounds = to_area(level->rules.view);
    add_camera(station, parent, bounds, feed);
    parent.add_child("backdrop").add<Backdrop>(station, find_look(*level, station.shared.assets), bounds);
    parent.add_child("map").add<MapView>(level, feed.view, station.shared.assets);
    auto& props = parent.add_child("props").add<PropsView>(station, std::move(level), feed.view);
    GameObject& foreground = parent.add_child("cast").add<Cast>(station, feed).foreground();
    foreground.add<PropsView::Front>(props);
    foreground.add_child("cues").add<Cues>(station, feed.view, feed.ghosts);
}

}  // namespace piggyback::game
