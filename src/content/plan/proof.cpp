#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "piggyback/content/detail/trials.hpp"
#include "piggyback/sim/detail/dice.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/truffle.hpp"
#include "plan/hands.hpp"
#include "plan/idleness.hpp"
#include "plan/runner.hpp"

namespace piggyback::content {
namespace {

constexpr sim::Step kLongestLine = std::chrono::seconds(60) / sim::kStepTime;
constexpr sim::Step kLongestProof = std::chrono::minutes(15) / sim::kStepTime;
constexpr sim::Step kLongestRush = std::chrono::seconds(90) / sim::kStepTime;

/// Calls `step` until the level is cleared. Throws BadMap if the plan, a Pilot or a PlanRunner, goes wrong.
void follow(const auto& plan, const sim::World& world, const std::function<void()>& step) {
    const auto fail = [&](const char* cause) {
        throw BadMap(at_line(plan.line(), cause + ("; " + plan.describe(world))));
    };
    const sim::Step end = world.step + kLongestProof;
    for (sim::Step stuck = 0; !world.cleared; ++stuck) {
        const int line = plan.line();
        step();
        if (plan.line() != line) stuck = 0;
        if (std::ranges::count(world.players, sim::Presence::out, &sim::Player::presence) > 0) fail("someone is out");
        if (stuck > kLongestLine || world.step > end) fail("it never ends");
        if (plan.line() == 0 && !world.cleared) throw BadMap("its plan ends too soon; " + plan.describe(world));
    }
}

void attempt(const Level& level, sim::World& world, const Trial& trial, const std::function<void()>& after_step) {
    PlanRunner plan(level, world, {trial.is_alone, trial.wants_truffle});
    std::optional<LateHands> late;
    if (trial.clumsy)
        late.emplace(level.rules, world, sim::scramble(*trial.clumsy, static_cast<std::uint32_t>(sim::hash(world))));
    OnePairOfHands hands;
    follow(plan, world, [&] {
        sim::Inputs keys = plan.steer({Views::always(late ? late->forecast() : world), Views::always(world)});
        if (trial.is_alone) keys = hands.press(world, keys);
        late ? late->step(world, keys) : sim::step(world, level.rules, keys);
        after_step();
        if (trial.watch) trial.watch(world, plan.line(), [&] { return plan.describe(world); });
    });
}

}  // namespace

bool has_plan_in_legs(const Level& level) {
    return !level.plan.empty() &&
           std::ranges::count(read_script(level.plan), Statement::Kind::leg, &Statement::kind) + 1 ==
               sim::leg_count(level.rules);
}

sim::World start_of(const Level& level, int players, int leg) {
    std::vector<sim::PlayerId> ids(players);
    std::iota(ids.begin(), ids.end(), 1);
    return sim::begin_at_leg(level.rules, ids, leg);
}

Proof prove(const Level& level, int players, const Watcher& watch) {
    sim::World world = start_of(level, players);
    try {
        if (level.plan.empty()) throw BadMap("it has no plan");
        Pilot pilot(level, world);
        follow(pilot, world, [&] {
            sim::step(world, level.rules, pilot.steer(world));
            if (watch) watch(world, pilot);
        });
    } catch (const BadMap& error) {
        return {false, world.step, error.what()};
    }
    return {true, world.step};
}

TrialResult play_on(const Level& level, sim::World world, const Trial& trial) {
    if (level.plan.empty()) return {{false, 0, "it has no plan"}};
    const sim::Step began = world.step;
    const int first_leg = sim::leg_of(world, level.rules);
    TrialResult result;
    std::array<sim::Step, sim::kMaxPlayers + 1> idle_steps{};
    const auto measure = [&] {
        for (const sim::Player& player : world.players)
            idle_steps.at(player.id) += is_idle(world, level.rules, player) ? 1 : 0;
        if (result.leg_steps == 0 && (world.cleared || sim::leg_of(world, level.rules) > first_leg))
            result.leg_steps = world.step - began;
    };
    for (std::map<int, int> retries; !world.cleared; ++result.retries) {
        try {
            attempt(level, world, trial, measure);
            break;
        } catch (const BadMap& error) {
            result.trouble = error.what();
        }
        const int leg = sim::leg_of(world, level.rules);
        if (!trial.clumsy || retries[leg]++ == kMostRetries) break;
        if (sim::leg_count(level.rules) > 0) {
            sim::start_leg(world, level.rules, leg);
        } else {
            const sim::Step step = world.step;
            (world = start_of(level, static_cast<int>(world.players.size()))).step = step;
        }
    }
    result.cleared = world.cleared;
    result.steps = world.step - began;
    result.has_truffle = sim::has_truffle(world, level.rules);
    result.most_idle =
        static_cast<double>(std::ranges::max(idle_steps)) / static_cast<double>(std::max<sim::Step>(result.steps, 1));
    if (world.cleared) result.trouble.clear();
    if (world.cleared && trial.wants_truffle && !result.has_truffle) {
        result.cleared = false;
        result.trouble = "its plan leaves the truffle";
    }
    return result;
}

bool is_cleared_by_rushing(const Level& level, int players) {
    sim::World world = start_of(level, players);
    std::mt19937 random(players);
    sim::Inputs inputs{};
    while (world.step < kLongestRush && !world.cleared) {
        for (const sim::Player& player : world.players) {
            const bool jumps = player.leap == sim::Leap::held ? player.vy > 0 : random() % 12 == 0;
            const bool home = player.presence == sim::Presence::indoors;
            inputs[player.id] = home ? 0 : sim::kRight | sim::kUp | (jumps ? sim::kJump : 0);
        }
        sim::step(world, level.rules, inputs);
    }
    return world.cleared;
}

}  // namespace piggyback::content
