#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "commands.hpp"
#include "common/levels.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/trials.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/truffle.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::apps {
namespace {

/// For a level without a plan. A run cannot start at another leg, or be played by other hands.
content::TrialResult play_kept_run(const content::Level& level, int players, const ProveOptions& options,
                                   const std::function<void(const sim::World&)>& watch) {
    const auto kept = content::kept_runs(level).extract(players);
    if (kept.empty() || !content::is_proof(level, kept.mapped(), players))
        return {{false, 0, fmt::format("it has no plan, and no proof for {} players", players)}};
    if (options.legs || options.clumsy || options.alone)
        return {{false, 0, "it has no plan, and its proof can only be played as it was"}};
    sim::Playback playback(level.rules, kept.mapped());
    while (playback.step()) watch(playback.world());
    const bool has_truffle = sim::has_truffle(playback.world(), level.rules);
    const bool is_enough = has_truffle || !options.truffle;
    content::TrialResult result{{is_enough, playback.tick(), is_enough ? "" : "its proof leaves the truffle"}};
    result.has_truffle = has_truffle;
    return result;
}

/// From that leg, which counts from 0.
nlohmann::ordered_json prove_once(const content::Level& level, const std::string& name, int players, int leg,
                                  const ProveOptions& options) {
    std::uint64_t hash = 0;
    int last_line = 0;
    const auto watch = [&](const sim::World& world, int line, const std::function<std::string()>& describe) {
        hash = 31 * hash + sim::hash(world);
        if (options.trace && std::exchange(last_line, line) != line)
            fmt::print(stderr, "{:6.2f} s, line {}: {}\n", sim::to_seconds(world.step), line, describe());
    };
    const content::TrialResult proof =
        level.plan.empty()
            ? play_kept_run(level, players, options, [&](const sim::World& world) { watch(world, 0, {}); })
            : content::play_on(level, content::start_of(level, players, leg),
                               {options.clumsy, options.alone, options.truffle, watch});
    nlohmann::ordered_json result{{"level", name},
                                  {"players", players},
                                  {"cleared", proof.cleared},
                                  {"steps", proof.steps},
                                  {"hash", fmt::format("{:016x}", hash)},
                                  {"rushed", leg == 0 && content::is_cleared_by_rushing(level, players)},
                                  {"truffle", proof.has_truffle},
                                  {"idle", proof.most_idle},
                                  {"trouble", proof.trouble},
                                  {"by", level.plan.empty() ? "proof" : "plan"}};
    if (options.legs) result.update({{"leg", leg + 1}, {"legSteps", proof.leg_steps}});
    if (options.clumsy) result["retries"] = proof.retries;
    return result;
}

std::string line_for(const nlohmann::ordered_json& result) {
    const auto seconds = [&](const char* field) { return sim::to_seconds(result[field].get<sim::Step>()); };
    std::string line = fmt::format("{}, {} players", result["level"].get<std::string>(), result["players"].get<int>());
    if (result.contains("leg")) line += fmt::format(", from leg {}", result["leg"].get<int>());
    line += ": " + (result["cleared"] ? fmt::format("cleared in {:.1f} s", seconds("steps"))
                                      : result["trouble"].get<std::string>());
    if (result["cleared"] && result["by"] == "proof") line += ", by the run kept in it";
    if (result.value("legSteps", 0) > 0) line += fmt::format("; that leg took {:.1f} s", seconds("legSteps"));
    if (result.contains("retries")) line += fmt::format("; retries: {}", result["retries"].get<int>());
    if (result["cleared"] && result["idle"] > 0.5)
        line += fmt::format("; someone is idle for {:.0f}% of it", 100 * result["idle"].get<double>());
    if (result["truffle"]) line += "; with the truffle";
    if (result["rushed"]) line += "; running right and jumping clears it";
    return wire::printable(line, kLongestLine);
}

}  // namespace

bool prove_levels(const ProveOptions& options, bool json) {
    const std::vector<std::string> campaign = open_playlist().map_ids();
    const std::vector<std::string>& names = options.levels.empty() ? campaign : options.levels;
    if (names.empty()) throw std::runtime_error("there are no levels in " + campaign_folder());
    nlohmann::ordered_json results = nlohmann::ordered_json::array();
    bool all_cleared = true;
    for (const std::string& name : names) {
        const content::Level level = content::open_level_file(path_of_level(name, campaign), campaign_folder());
        const int legs = options.legs ? std::max(sim::leg_count(level.rules), 1) : 1;
        for (int players = sim::kSmallestParty; players <= (options.alone ? sim::kSmallestParty : sim::kLargestParty);
             ++players) {
            for (int leg = 0; leg < legs && (options.players == 0 || players == options.players); ++leg) {
                results.push_back(prove_once(level, name, players, leg, options));
                all_cleared = all_cleared && results.back()["cleared"];
                if (!json) fmt::print("{}\n", line_for(results.back()));
            }
        }
    }
    if (json) fmt::print("{}\n", results.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    return all_cleared;
}

}  // namespace piggyback::apps
