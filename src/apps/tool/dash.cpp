#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "commands.hpp"
#include "common/levels.hpp"
#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/runner.hpp"
#include "piggyback/content/tables.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

using Json = nlohmann::ordered_json;

Json number(sim::Score score) {
    return Json::parse(content::score_text(score));
}

sim::Score score_of(const content::Played& played) {
    return content::high_score_of(played).score;
}

void print(const Json& value) {
    fmt::print("{}\n", value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

void print_tables(const content::Level& dash, const sim::Tables& tables, bool json) {
    Json report{{"stages", Json::array()}, {"items", Json::array()}, {"warnings", dash.problems}};
    report["fingerprint"] = content::fingerprint(dash);
    for (const sim::DashStage& stage : tables.stages) {
        std::vector<std::int64_t> ids(stage.items.size());
        std::ranges::transform(stage.items, ids.begin(), [&](int item) { return tables.items[item].id; });
        std::ranges::sort(ids);
        const sim::Score rate = stage.per_second();
        report["stages"].push_back(
            {{"id", stage.id}, {"from", number(stage.from)}, {"perSecond", number(rate)}, {"items", ids}});
        if (json) continue;
        fmt::print("stage {}: from {}, {} a second, {} {}\n", stage.id, content::score_text(stage.from),
                   content::score_text(rate), ids.empty() ? "no items" : "items", fmt::join(ids, " "));
    }
    for (const sim::Item& item : tables.items) {
        report["items"].push_back({{"id", item.id}, {"score", number(item.score)}});
        if (!json) fmt::print("item {}: {} points\n", item.id, content::score_text(item.score));
    }
    if (json) print(report);
}

}  // namespace

void show_tables(const std::string& folder, bool json) {
    try {
        const content::SharedLevel dash = open_dash(folder);
        print_tables(*dash, dash->rules.tables.value(), json);
    } catch (const content::BadTables& error) {
        if (json) print({{"problems", error.problems}});
        throw;
    }
}

void play_dash(const content::SharedLevel& dash, const DashOptions& options, bool json) {
    const sim::Step steps = std::llround(options.seconds / sim::to_seconds(1));
    const content::Played played = content::run_dash(dash, options.seed, steps, options.players);
    if (!options.out.empty()) write_file(options.out, content::write_replay(played.replay));
    const content::ClaimedResult& claim = played.replay.claim;
    const double seconds = sim::to_seconds(claim.steps);
    if (json) {
        print({{"score", number(score_of(played))},
               {"stage", claim.stage},
               {"seconds", seconds},
               {"out", played.world.cleared}});
        return;
    }
    fmt::print("score {}, stage {}, {} after {:.2f} s\n", content::score_text(score_of(played)), claim.stage,
               played.world.cleared ? "out" : "still running", seconds);
}

void verify_replay(const std::string& file, const content::SharedLevel& dash, bool json) {
    try {
        const content::Played played = content::verify(content::load_replay(file), {dash});
        const content::Level& level = *played.replay.level;
        const std::string tables = level.is_dash() ? content::fingerprint(level) : "";
        const double seconds = sim::to_seconds(played.world.clock);
        if (json) {
            Json placings = Json::array();
            for (const auto& [player, place, team] : sim::outcome_of(played.world, level.rules).placings) {
                placings.push_back({{"player", player}, {"place", place}, {"team", team}});
            }
            print({{"ok", true},
                   {"score", number(score_of(played))},
                   {"reason", ""},
                   {"code", ""},
                   {"seconds", seconds},
                   {"tables", tables},
                   {"hash", played.replay.claim.hash},
                   {"mode", content::mode_of(level).name},
                   {"placings", placings}});
        } else if (level.is_dash()) {
            fmt::print("ok: it earns {} in {:.2f} s, with {} tables ({})\n", content::score_text(score_of(played)),
                       seconds, tables == content::fingerprint(*open_dash("")) ? "the game's" : "other than the game's",
                       tables);
        } else if (content::mode_of(level).rank != nullptr) {
            std::vector<int> places;
            for (const sim::Placing& placing : sim::outcome_of(played.world, level.rules).placings)
                places.push_back(placing.place);
            fmt::print("ok: it ends {} in {:.2f} s, with places {}\n", wire::printable(level.bundle.map, kLongestLine),
                       seconds, fmt::join(places, " "));
        } else {
            fmt::print("ok: it clears {} in {:.2f} s\n", wire::printable(level.bundle.map, kLongestLine), seconds);
        }
    } catch (const content::BadReplay& error) {
        if (json) print({{"ok", false}, {"score", nullptr}, {"reason", error.what()}, {"code", error.code}});
        throw std::runtime_error(file + ": " + error.what());
    }
}

}  // namespace piggyback::apps
