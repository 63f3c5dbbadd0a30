// All that shows a run.
#pragma once

#include "party/feed.hpp"
#include "station.hpp"

namespace piggyback::game {

/// As add_level_view.
void add_dash_view(Station& station, GameObject& parent, const content::SharedLevel& dash, const Feed& feed);
/// The score, the stage, the best so far and the stage banners. `parent` is in the interface.
void add_dash_hud(Station& station, GameObject& parent, const content::SharedLevel& dash, const Feed& feed);
/// Brings up the results when the party's run is over.
void add_results(Station& station);

/// The better the item, the finer the treat.
Sprite treat_sprite(const sim::Tables& tables, int item);
/// In whole points, with the thousands set apart.
std::string points_text(sim::Score score);

}  // namespace piggyback::game
