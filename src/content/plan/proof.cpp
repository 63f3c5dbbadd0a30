#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <random>

#include "piggyback/content/plan.hpp"
#include "plan/script.hpp"

namespace piggyback::content {
namespace {

constexpr sim::Step kLongestLine = std::chrono::seconds(60) / sim::kStepTime;
constexpr sim::Step kLongestProof = std::chrono::minutes(15) / sim::kStepTime;
constexpr sim::Step kLongestRush = std::chrono::seconds(90) / sim::kStepTime;

sim::World start_of(const Level& level, int players) {
    std::vector<sim::PlayerId> ids(players);
    std::iota(ids.begin(), ids.end(), 1);
    return sim::begin(level.rules, ids);
}

void play(const Level& level, sim::World& world, const Watcher& watch) {
    if (level.plan.empty()) throw BadMap("it has no plan");
    Pilot pilot(level, world);
    const auto fail = [&](const char* cause) {
        throw BadMap(at_line(pilot.line(), cause + ("; " + pilot.describe(world))));
    };
    for (sim::Step stuck = 0; !world.cleared; ++stuck) {
        const int line = pilot.line();
        sim::step(world, level.rules, pilot.steer(world));
        if (watch) watch(world, pilot);
        if (pilot.line() != line) stuck = 0;
        if (std::ranges::count(world.players, sim::Presence::out, &sim::Player::presence) > 0) fail("someone is out");
        if (stuck > kLongestLine || world.step > kLongestProof) fail("it never ends");
        if (pilot.line() == 0 && !world.cleared) throw BadMap("its plan ends too soon; " + pilot.describe(world));
    }
}

}  // namespace

Proof prove(const Level& level, int players, const Watcher& watch) {
    sim::World world = start_of(level, players);
    try {
        play(level, world, watch);
    } catch (const BadMap& error) {
        return {false, world.step, error.what()};
    }
    return {true, world.step};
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
