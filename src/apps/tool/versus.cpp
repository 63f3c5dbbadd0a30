#include "piggyback/content/detail/versus.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include <fstream>

#include "commands.hpp"
#include "common/levels.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::apps {
namespace {

struct Arena {
    std::string id;
    content::SharedLevel level;
};

std::vector<Arena> arenas_named(const std::string& name) {
    if (std::filesystem::is_regular_file(name))
        return {{"", std::make_shared<content::Level>(content::open_level_file(name, campaign_folder()))}};
    if (content::game_of(name) == nullptr)
        throw std::runtime_error(fmt::format("there is no game \"{}\". The command \"games\" lists them", name));
    const std::string assets = asset_folder().generic_string();
    std::vector<std::string> ids = content::arena_ids(assets, name);
    if (ids.empty()) ids = {name};
    std::vector<Arena> arenas;
    arenas.reserve(ids.size());
    for (const std::string& id : ids)
        arenas.push_back({id, std::make_shared<content::Level>(content::open_level(assets, id))});
    return arenas;
}

}  // namespace

void list_games(bool json) {
    const nlohmann::json strings = nlohmann::json::parse(std::ifstream(asset_folder() / "strings/en.json"));
    nlohmann::ordered_json games = nlohmann::ordered_json::array();
    for (const sim::Mode* game : content::versus_games()) {
        const std::string title = strings.at(fmt::format("mode.{}", game->name));
        const std::string rule = strings.at(fmt::format("rule.{}", game->name));
        games.push_back({{"id", game->name},
                         {"title", title},
                         {"minPlayers", game->least_players},
                         {"maxPlayers", game->most_players},
                         {"teams", game->versus->has_teams},
                         {"arenas", content::arena_ids(asset_folder().generic_string(), game->name)}});
        if (!json)
            fmt::print("{}: {}{}. {}\n", game->name, title, game->versus->has_teams ? ", for two teams" : "", rule);
    }
    if (json) fmt::print("{}\n", games.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void play_match(const MatchOptions& options, bool json) {
    if (std::ssize(options.skills) > options.players)
        throw std::runtime_error(
            fmt::format("--skills has {} entries, for {} players", options.skills.size(), options.players));
    std::vector<int> skills = options.skills;
    skills.resize(options.players, content::kUsualSkill);
    const std::vector<Arena> arenas = arenas_named(options.game);
    nlohmann::ordered_json rounds = nlohmann::ordered_json::array();
    for (int round = 0; round < options.rounds; ++round) {
        const std::uint64_t seed = options.seed + round;
        const auto& [id, level] = arenas[seed % arenas.size()];
        const content::Played played = content::play_with_rivals(id, level, seed, skills);
        std::vector<int> places;
        std::vector<int> teams;
        for (const sim::Placing& placing : sim::outcome_of(played.world, level->rules).placings) {
            places.push_back(placing.place);
            teams.push_back(placing.team);
        }
        const content::ClaimedResult& claim = played.replay.claim;
        rounds.push_back({{"seed", seed},
                          {"steps", claim.steps},
                          {"places", places},
                          {"hash", claim.hash},
                          {"teams", teams},
                          {"arena", id}});
        if (!json)
            fmt::print("seed {}: places {} after {:.2f} s\n", seed, fmt::join(places, " "),
                       sim::to_seconds(claim.steps));
        if (round + 1 == options.rounds && !options.out.empty())
            write_file(options.out, content::write_replay(played.replay));
    }
    if (json) fmt::print("{}\n", rounds.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace piggyback::apps
