#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "mode_content.hpp"
#include "piggyback/content/replay.hpp"

namespace piggyback::content {
namespace {

ClaimedResult claim_of(const sim::Level& level, sim::World world) {
    // These say nothing of what was played.
    world.step = 0;
    world.paused = false;
    const sim::Mode& mode = sim::mode_of(level);
    world.cleared = world.cleared && !mode.is_scored;
    ClaimedResult claim{world.clock, fmt::format("{:016x}", sim::hash(world))};
    if (const auto add = content_of(mode).replay.claim) add(world, level, claim);
    return claim;
}

/// `words` is the error's format string, with places for the id, what is claimed, and what is earned.
void require_equal(ClaimedResult::Counts claimed, ClaimedResult::Counts earned, const char* code, const char* words) {
    ClaimedResult::Counts both = claimed;
    both.insert(earned.begin(), earned.end());
    for (const auto& [id, count] : both) {
        if (claimed[id] != earned[id])
            throw BadReplay(code, fmt::format(fmt::runtime(words), id, claimed[id], earned[id]));
    }
}

void require_earned(const ClaimedResult& claim, const ClaimedResult& earned) {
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
    const std::vector<sim::RecordedEvent>& events = replay.recording.events();
    // Finding room for someone in a crowd costs as much as many steps.
    constexpr std::int64_t kWorkOfPlacing = 200;
    const auto places = [](const sim::RecordedEvent& event) {
        return event.what != sim::RecordedEvent::What::keys && event.what != sim::RecordedEvent::What::name;
    };
    std::int64_t work = kWorkOfPlacing * std::ranges::count_if(events, places);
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
    if (const sim::RecordedEvent* event = playback.impossible()) {
        throw BadReplay("damaged",
                        fmt::format("the file is damaged: event {} cannot happen", event - events.data() + 1));
    }
    if (playback.tick() != replay.recording.ticks) throw BadReplay("damaged", "the file is damaged: it never begins");
    return playback.world();
}

/// In the order in which they joined.
std::vector<std::string> names_of_players(const sim::Recording& recording) {
    // Those who leave before the first step never played, such as a lone player's second character from a level.
    std::map<sim::PlayerId, const sim::RecordedEvent*> left_at_start;
    for (const sim::RecordedEvent& event : recording.events()) {
        if (event.tick == 0 && event.what == sim::RecordedEvent::What::leave) left_at_start[event.id] = &event;
    }
    std::set<std::pair<sim::PlayerId, std::string>> seen;
    std::vector<std::string> names;
    for (const sim::RecordedEvent& event : recording.events()) {
        if (event.what != sim::RecordedEvent::What::name || event.tick >= recording.ticks) continue;
        const sim::RecordedEvent* leaving = left_at_start[event.id];
        if ((leaving == nullptr || leaving < &event) && seen.emplace(event.id, event.name).second)
            names.push_back(event.name);
    }
    return names;
}

}  // namespace

Played conclude(std::string id, SharedLevel level, sim::Recording recording, sim::World last) {
    ClaimedResult claim = claim_of(level->rules, last);
    return {{std::move(id), std::move(level), std::move(recording), std::move(claim)}, std::move(last)};
}

Played verify(Replay replay, const Checks& checks) {
    const sim::Level& rules = replay.level->rules;
    if (checks.dash && checks.dash->rules.tables != rules.tables) {
        throw BadReplay("other_tables", rules.tables ? "it was played with other tables" : "it is not a Dash run");
    }
    const sim::Mode& mode = sim::mode_of(rules);
    if (const auto check = content_of(mode).replay.check) check(replay.claim, rules);
    sim::World last = play_through(replay, checks);
    require_earned(replay.claim, claim_of(rules, last));
    if (!mode.is_scored && !last.cleared) throw BadReplay("damaged", "its inputs do not clear the level");
    return {std::move(replay), std::move(last)};
}

std::string run_key(const Played& played) {
    return fmt::format("{:x}", played.replay.recording.seed);
}

sim::HighScore high_score_of(const Played& played) {
    std::vector<std::string> names = names_of_players(played.replay.recording);
    const int players = static_cast<int>(names.size());
    names.resize(std::min(players, sim::kNamesOnBoard));
    const sim::Outcome outcome = sim::outcome_of(played.world, played.replay.level->rules);
    return {.score = outcome.score,
            .stage = outcome.stage,
            .steps = played.world.clock,
            .players = players,
            .names = fmt::format("{}", fmt::join(names, ", "))};
}

}  // namespace piggyback::content
