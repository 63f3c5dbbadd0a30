#include "hud/hud.hpp"

namespace piggyback::game {

void keep_stops(GameObject& hud, const Session& session, LevelCatalog& levels) {
    hud.add_child("stops").add<EachFrame>(
        [&session, &levels, noted = std::pair<std::string, int>()](double /*dt*/) mutable {
            const client::Client& client = session.client();
            const bool is_cleared = client.view().cleared;
            const std::pair stop(client.showing().level.id, is_cleared ? 0 : session.help.leg());
            // A look at the first leg does not cost the place that was reached before.
            if (!levels.has(stop.first) || !session.is_playing() || (stop.second == 0 && !is_cleared)) return;
            if (std::exchange(noted, stop) != stop) levels.records.note_stop(stop.first, stop.second);
        });
}

}  // namespace piggyback::game
