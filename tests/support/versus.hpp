// The game's own arenas and cups.
#pragma once

#include <string>
#include <vector>

#include "piggyback/content/detail/modes.hpp"
#include "piggyback/server/server.hpp"
#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::tests {

inline constexpr const char* kGameAssets = PIGGYBACK_BUILD_DIR "/share/piggyback";

inline content::SharedLevel game_level(const std::string& id) {
    return std::make_shared<const content::Level>(content::open_level(kGameAssets, id));
}

inline std::vector<std::string> game_ids() {
    std::vector<std::string> ids;
    for (const sim::Mode* game : content::versus_games()) ids.emplace_back(game->name);
    return ids;
}

/// With a campaign of two levels.
inline server::LevelSource versus_source() {
    return {{"1-1", "1-2"}, game_level, {}, "", content::arenas_by_game(kGameAssets), content::load_cups(kGameAssets)};
}

/// The places of an outcome, in rising order of id.
inline std::vector<int> places_in(const sim::World& world, const content::Level& level) {
    std::vector<int> places;
    for (const sim::Placing& placing : sim::outcome_of(world, level.rules).placings) places.push_back(placing.place);
    return places;
}

}  // namespace piggyback::tests
