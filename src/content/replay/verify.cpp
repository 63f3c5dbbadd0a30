#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "piggyback/content/replay.hpp"

namespace piggyback::content {
namespace {

Claim claim_of(const sim::Level& level, sim::World world) {
    // These say nothing of what was played.
    world.step = 0;
    world.paused = false;
    world.cleared = world.cleared && !world.dash;
    Claim claim{world.clock, fmt::format("{:016x}", sim::hash(world))};
    if (!world.dash || !level.tables) return claim;
    const sim::Tally& tally = world.dash->tally;
    claim.score = sim::to_points(tally.score);
    claim.stage = level.tables->stages[tally.stage()].id;
    for (std::size_t stage = 0; stage < tally.steps.size(); ++stage) {
        if (tally.steps[stage] > 0) claim.steps_in_stages[level.tables->stages[stage].id] = tally.steps[stage];
    }
    for (std::size_t item = 0; item < tally.taken.size(); ++item) {
        if (tally.taken[item] > 0) claim.items[level.tables->items[item].id] = tally.taken[item];
    }
    return claim;
}

void require_known_stages(const Claim& claim, const sim::Tables& tables) {
    Claim::Counts named = claim.steps_in_stages;
    named.try_emplace(claim.stage);
    for (const auto& [id, steps] : named) {
        if (std::ranges::count(tables.stages, id, &sim::DashStage::id) > 0) continue;
        throw BadReplay("unknown_stage", fmt::format("it claims stage {}, which is not in the tables", id));
    }
}

/// `words` has places for the id, what is claimed, and what is earned.
void require_equal(Claim::Counts claimed, Claim::Counts earned, const char* code, const char* words) {
    Claim::Counts both = claimed;
    both.insert(earned.begin(), earned.end());
    for (const auto& [id, count] : both) {
        if (claimed[id] != earned[id])
            throw BadReplay(code, fmt::format(fmt::runtime(words), id, claimed[id], earned[id]));
    }
}

void require_earned(const Claim& claim, const Claim& earned) {
    if (claim.steps != earned.steps) {
        throw BadReplay("wrong_time", fmt::format("it claims {:.2f} s, but its inputs last {:.2f} s",
                                                  static_cast<double>(claim.steps) * sim::to_seconds(1),
                                                  sim::to_seconds(earned.steps)));
    }
    if (claim.stage != earned.stage) {
        throw BadReplay("wrong_stage",
                        fmt::format("it claims stage {}, but its inputs reach stage {}", claim.stage, earned.stage));
    }
    require_equal(claim.items, earned.items, "wrong_item", "it claims {1} of item {0}, but its inputs earn {2}");
    require_equal(claim.steps_in_stages, earned.steps_in_stages, "wrong_time",
                  "it claims a time of {1} steps in stage {0}, but its inputs earn {2}");
    if (claim.score != earned.score) {
        throw BadReplay("wrong_total",
                        fmt::format("it claims a total score of {}, but earns {}", claim.score, earned.score));
    }
    if (claim.hash != earned.hash) throw BadReplay("damaged", "the file is damaged: it does not end as it says");
}

sim::World play_through(const Replay& replay, const Checks& checks) {
    const std::vector<sim::Deed>& deeds = replay.recording.deeds;
    // Finding room for someone in a crowd costs as much as many steps.
    constexpr std::int64_t kWorkOfPlacing = 200;
    const auto places = [](const sim::Deed& deed) { return deed.what > sim::Deed::What::name; };
    std::int64_t work = kWorkOfPlacing * std::ranges::count_if(deeds, places);
    const auto spend = [&](std::int64_t more) {
        work += more;
        if (work <= checks.most_work && !(checks.is_called_off && checks.is_called_off())) return;
        throw BadReplay("too_long", "it is too long to be checked");
    };
    spend(0);
    sim::Playback playback(replay.level->rules, replay.recording);
    for (bool was_over = false; playback.step(); was_over = playback.world().cleared) {
        if (was_over) throw BadReplay("wrong_time", "it claims time after its inputs have ended the run");
        spend(1 + std::ssize(playback.world().players));
    }
    if (const sim::Deed* deed = playback.impossible()) {
        throw BadReplay("damaged", fmt::format("the file is damaged: event {} cannot happen", deed - deeds.data() + 1));
    }
    if (playback.tick() != replay.recording.ticks) throw BadReplay("damaged", "the file is damaged: it never begins");
    return playback.world();
}

/// In the order of their coming.
std::vector<std::string> names_of_players(const sim::Recording& recording) {
    // A twin, for one, is named at the start of a run and leaves before its first step.
    std::map<sim::PlayerId, const sim::Deed*> left_at_start;
    for (const sim::Deed& deed : recording.deeds) {
        if (deed.tick == 0 && deed.what == sim::Deed::What::leave) left_at_start[deed.id] = &deed;
    }
    std::set<std::pair<sim::PlayerId, std::string>> seen;
    std::vector<std::string> names;
    for (const sim::Deed& deed : recording.deeds) {
        if (deed.what != sim::Deed::What::name || deed.tick >= recording.ticks) continue;
        const sim::Deed* leaving = left_at_start[deed.id];
        if ((leaving == nullptr || leaving < &deed) && seen.emplace(deed.id, deed.name).second)
            names.push_back(deed.name);
    }
    return names;
}

}  // namespace

Played conclude(std::string id, SharedLevel level, sim::Recording recording, sim::World last) {
    Claim claim = claim_of(level->rules, last);
    return {{std::move(id), std::move(level), std::move(recording), std::move(claim)}, std::move(last)};
}

Played verify(Replay replay, const Checks& checks) {
    const sim::Level& rules = replay.level->rules;
    if (checks.dash && checks.dash->rules.tables != rules.tables) {
        throw BadReplay("other_tables", rules.tables ? "it was played with other tables" : "it is not a Dash run");
    }
    if (rules.tables) require_known_stages(replay.claim, *rules.tables);
    sim::World last = play_through(replay, checks);
    require_earned(replay.claim, claim_of(rules, last));
    if (!rules.tables && !last.cleared) throw BadReplay("damaged", "its inputs do not clear the level");
    return {std::move(replay), std::move(last)};
}

std::string run_key(const Played& played) {
    return fmt::format("{:x}", played.replay.recording.seed);
}

sim::HighScore high_score_of(const Played& played) {
    std::vector<std::string> names = names_of_players(played.replay.recording);
    const int players = static_cast<int>(names.size());
    names.resize(std::min(players, sim::kNamesOnBoard));
    const sim::Tally tally = played.world.dash.value_or(sim::Dash{}).tally;
    return {.score = tally.score,
            .stage = tally.stage() + 1,
            .steps = played.world.clock,
            .players = players,
            .names = fmt::format("{}", fmt::join(names, ", "))};
}

}  // namespace piggyback::content
