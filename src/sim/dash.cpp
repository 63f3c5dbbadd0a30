// What Dash adds to a step: the score, treats, hazards, and who is still running.
#include <algorithm>

#include "course.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr std::uint8_t kStepsSafe = 200;
/// After this a newcomer waits for the next stage, or leaving and joining would be a life for nothing.
constexpr Step kStepsToJoinIn = 500;
/// For the same reason, only so many in a stage are safe on coming out of a bubble.
constexpr int kSafeReturns = 3;

void eat_treats(const Arena& arena, const std::vector<Thing>& things, Dash& dash, const Tables& tables) {
    for (const Thing& thing : things) {
        const auto touches = [&](const Body& body) { return body.box().overlaps(thing.box); };
        if (thing.is_hazard() || thing.eaten || std::ranges::none_of(arena.bodies, touches)) continue;
        if (const std::optional<int> item = item_of(thing, tables, dash.tally.stage())) {
            dash.eaten |= std::uint64_t{1} << thing.slot;
            dash.tally.add_item(tables, *item);
        }
    }
}

void strike(World& world, const std::vector<Thing>& things) {
    for (Player& player : world.players) {
        const auto hits = [&](const Thing& thing) { return thing.is_hazard() && is_hurt_by(player, thing.box); };
        if (player.safe_for > 0) {
            --player.safe_for;
        } else if (player.presence == Presence::here && std::ranges::any_of(things, hits)) {
            withdraw(world, player, Presence::out);
        }
    }
}

void revive(World& world, const Level& level) {
    world.dash->returns = 0;
    for (Player& player : world.players) {
        if (player.presence == Presence::out && put_at(world, level, player, level.spawn)) player.safe_for = kStepsSafe;
    }
    for (Player& waiting : world.bubbles) waiting.presence = Presence::here;
}

bool any_runs(const std::vector<Player>& players) {
    return std::ranges::count(players, Presence::here, &Player::presence) > 0;
}

}  // namespace

bool awaits_runner(const World& world) {
    if (any_runs(world.players)) return false;
    return any_runs(world.bubbles) || (world.players.empty() && world.clock == 0);
}

bool is_run_over(const World& world) {
    return !any_runs(world.players) && !awaits_runner(world);
}

bool may_join_run(const World& world) {
    return world.clock < kStepsToJoinIn && !world.cleared;
}

void shelter_on_return(Dash& dash, Player& player) {
    if (dash.returns >= kSafeReturns) return;
    ++dash.returns;
    player.safe_for = kStepsSafe;
}

void run_dash(Arena& arena) {
    World& world = arena.world;
    if (!world.dash || !arena.level.tables) return;
    Dash& dash = *world.dash;
    const int stage = dash.tally.stage();
    scroll(dash);
    dash.tally.add_step(*arena.level.tables);
    const std::vector<Thing> things = things_in_sight(dash);
    eat_treats(arena, things, dash, *arena.level.tables);
    if (dash.tally.stage() != stage) revive(world, arena.level);
    strike(world, things);
    // Whoever is in a bubble by now may be gone for good, and the others would rather see their results.
    world.cleared = !any_runs(world.players);
}

Level dash_level(Tables tables) {
    Level level = playground();
    level.tables = std::move(tables);
    return level;
}

}  // namespace piggyback::sim
