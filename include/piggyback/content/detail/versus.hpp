// The versus games' arenas, the cups, and the team race. docs/versus.md has the formats.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::content {

/// The modes that are versus games, in the order of modes.def.
std::vector<const sim::Mode*> versus_games();

/// The game that has that id, or whose arena has; or null.
const sim::Mode* game_of(const std::string& id);

/// The ids of a game's arenas: the maps in the assets' "levels/arenas" that are named like "crown-2.tmx".
std::vector<std::string> arena_ids(const std::string& assets, std::string_view game);
/// The same for every game, by its id.
std::map<std::string, std::vector<std::string>> arenas_by_game(const std::string& assets);

/// So many rounds, drawn from those games.
struct CupPlan {
    std::string id;
    int rounds = 0;
    std::vector<std::string> games;

    bool operator==(const CupPlan&) const = default;
};

/// The cup that `--mode` knows.
inline constexpr const char* kUsualCup = "cup";

/// From "levels/arenas/cups.json". Throws BadMap.
std::vector<CupPlan> load_cups(const std::string& assets);

/// The id of a team race in that level.
std::string race_id(const std::string& level_id);
/// The other way, if it is a race's id.
std::optional<std::string> raced_id(const std::string& id);

/// The same level, for two teams at once. Its bundle says so too. Throws BadMap if it cannot be raced.
Level as_race(Level level);
/// What each team of such a race plays.
Level without_race(Level level);

}  // namespace piggyback::content
