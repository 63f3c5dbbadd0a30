#include <fmt/format.h>

#include <algorithm>

#include "listing.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/sim/detail/cup.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "piggyback/sim/detail/versus.hpp"
#include "versus/arenas.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kCupsFile = "cups.json";
constexpr int kCupsVersion = 1;

std::string arenas_folder(const std::string& assets) {
    return assets + "/levels/arenas";
}

CupPlan read_cup(const Node& node) {
    CupPlan cup{node.text("id")};
    if (!cup.id.starts_with(kUsualCup) || cup.id.size() > kLongestId)
        node.fail(fmt::format("its \"id\" must begin with \"{}\", and have at most {} bytes", kUsualCup, kLongestId));
    cup.rounds = node.whole("rounds", 1);
    if (cup.rounds < 1 || cup.rounds > sim::kMostCupRounds)
        node.fail(fmt::format("its \"rounds\" must be from 1 to {}", sim::kMostCupRounds));
    const Json* games = node.find("games");
    if (games == nullptr) {
        for (const sim::Mode* game : versus_games()) cup.games.emplace_back(game->name);
        return cup;
    }
    if (!games->is_array() || games->empty()) node.fail("its \"games\" must be a list of ids, in quotes");
    for (const Json& game : *games) {
        const sim::Mode* mode = game.is_string() ? sim::find_mode(game.get_ref<const std::string&>()) : nullptr;
        if (mode == nullptr || mode->versus == nullptr) node.fail(fmt::format("there is no game {:.80}", game.dump()));
        cup.games.emplace_back(mode->name);
    }
    return cup;
}

}  // namespace

std::vector<const sim::Mode*> versus_games() {
    std::vector<const sim::Mode*> games;
    std::ranges::copy_if(sim::all_modes(), std::back_inserter(games),
                         [](const sim::Mode* mode) { return mode->versus != nullptr; });
    return games;
}

const sim::Mode* game_of(const std::string& id) {
    const sim::Mode* mode = sim::find_mode(id.substr(0, id.find('-')));
    return mode != nullptr && mode->versus != nullptr ? mode : nullptr;
}

std::vector<std::string> arena_ids(const std::string& assets, std::string_view game) {
    std::vector<std::string> ids;
    for (const std::string& id : maps_in(arenas_folder(assets))) {
        if (id.starts_with(std::string(game) + "-") && id.size() <= kLongestId) ids.push_back(id);
    }
    return ids;
}

std::map<std::string, std::vector<std::string>> arenas_by_game(const std::string& assets) {
    std::map<std::string, std::vector<std::string>> arenas;
    for (const sim::Mode* game : versus_games()) arenas[std::string(game->name)] = arena_ids(assets, game->name);
    return arenas;
}

Level open_arena(const std::string& assets, const std::string& id) {
    const std::vector<std::string> ids = arena_ids(assets, id);
    return load_level(campaign_path(arenas_folder(assets), ids.empty() ? id : ids.front()));
}

std::string arena_problem(const Level& level) {
    const sim::Kind needed = sim::versus::rules_of(level.rules).needs;
    const auto has_it = [needed](const std::vector<sim::Prop>& layout) {
        return std::ranges::any_of(layout,
                                   [needed](const sim::Prop& prop) { return prop.kind == needed && prop.present; });
    };
    if (needed == sim::Kind::arena || std::ranges::all_of(level.rules.mode_layouts, has_it)) return "";
    return fmt::format("its game needs a {}, for every size of party", sim::type_of(needed).name);
}

std::vector<CupPlan> load_cups(const std::string& assets) {
    const Json json = read_json_file(arenas_folder(assets), kCupsFile);
    const Node root(json, kCupsFile);
    require_version(root, json, kCupsVersion);
    if (!root.has("cups") || !root.find("cups")->is_array()) root.fail("it has no list of \"cups\"");
    std::vector<CupPlan> cups;
    for (const Node& entry : root.list("cups")) {
        const Node node = entry.named(fmt::format("cup {}", cups.size() + 1));
        cups.push_back(read_cup(node));
        if (std::ranges::count(cups, cups.back().id, &CupPlan::id) > 1)
            node.fail(fmt::format("\"{}\" is listed twice", cups.back().id));
    }
    return cups;
}

}  // namespace piggyback::content
