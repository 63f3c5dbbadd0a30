// Dash's bots, and what its replays hold: the tables, and where the score came from.
#include <algorithm>
#include <cmath>

#include "mode_content.hpp"
#include "piggyback/content/runner.hpp"
#include "piggyback/content/tables.hpp"
#include "replay/json_fields.hpp"

namespace piggyback::content::modes::dash {
namespace {

using namespace replay_json;
using Ordered = nlohmann::ordered_json;

Bots runners(const Level& /*level*/, const sim::World& /*start*/) {
    return [](const sim::World& world) {
        sim::Inputs inputs{};
        for (const sim::Player& player : world.players) inputs[player.id] = runner_keys(world, player.id);
        return inputs;
    };
}

Ordered write_counts(const ClaimedResult::Counts& counts, const char* what) {
    Ordered list = Ordered::array();
    for (const auto& [id, count] : counts) list.push_back({{"id", id}, {what, count}});
    return list;
}

ClaimedResult::Counts read_counts(const Json& json, const char* name, const char* what) {
    ClaimedResult::Counts counts;
    for (const Json& entry : field(json, name, &Json::is_array)) {
        if (!counts.emplace(whole(entry, "id"), whole(entry, what)).second) {
            damaged(fmt::format("\"{}\" has an id twice", name));
        }
    }
    return counts;
}

void write(const Replay& replay, Ordered& json) {
    const ClaimedResult& claim = replay.claim;
    const bool is_whole = claim.score == std::floor(claim.score);
    json["score"] = is_whole ? Ordered(static_cast<std::int64_t>(claim.score)) : Ordered(claim.score);
    json["stage"] = claim.stage;
    json["stages"] = write_counts(claim.steps_in_stages, "steps");
    json["items"] = write_counts(claim.items, "count");
    for (const auto& [file, table] : replay.level->bundle.files) {
        json["tables"][file.substr(0, file.find('.'))] = Ordered::parse(table);
    }
}

Level read(const Json& json, Replay& replay) {
    Bundle bundle;
    for (const auto& table : field(json, "tables", &Json::is_object).items()) {
        bundle.files[table.key() + ".json"] = table.value().dump();
    }
    replay.id = kDashId;
    Level level = load_level(bundle);
    replay.claim.score = field(json, "score", &Json::is_number).get<double>();
    replay.claim.stage = whole(json, "stage");
    replay.claim.steps_in_stages = read_counts(json, "stages", "steps");
    replay.claim.items = read_counts(json, "items", "count");
    return level;
}

void claim_tally(const sim::World& world, const sim::Level& level, ClaimedResult& claim) {
    if (!world.dash || !level.tables) return;
    const sim::Tally& tally = world.dash->tally;
    claim.score = sim::to_points(tally.score);
    claim.stage = level.tables->stages[tally.stage()].id;
    for (std::size_t stage = 0; stage < tally.steps.size(); ++stage) {
        if (tally.steps[stage] > 0) claim.steps_in_stages[level.tables->stages[stage].id] = tally.steps[stage];
    }
    for (std::size_t item = 0; item < tally.taken.size(); ++item) {
        if (tally.taken[item] > 0) claim.items[level.tables->items[item].id] = tally.taken[item];
    }
}

void require_known_stages(const ClaimedResult& claim, const sim::Level& level) {
    ClaimedResult::Counts named = claim.steps_in_stages;
    named.try_emplace(claim.stage);
    for (const auto& [id, steps] : named) {
        if (std::ranges::count(level.tables.value().stages, id, &sim::DashStage::id) > 0) continue;
        throw BadReplay("unknown_stage", fmt::format("it claims stage {}, which is not in the tables", id));
    }
}

}  // namespace

constinit const ModeContent kContent{
    .make_bots = runners,
    .open = [](const std::string& assets, const std::string& /*name*/) { return load_dash(assets); },
    .replay = {write, read, claim_tally, require_known_stages},
};

}  // namespace piggyback::content::modes::dash
