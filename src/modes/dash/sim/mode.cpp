// What Dash adds to a step: the score, treats, hazards, and who is still running.
#include <algorithm>
#include <utility>

#include "dash/sim/course.hpp"
#include "mode_table.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace modes::dash {
namespace {

constexpr std::uint8_t kStepsSafe = 200;
/// After this a newcomer waits for the next stage, or else leaving and joining again would be a free life.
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

/// Nobody runs just now, but the last who did is in a bubble, or the first has yet to come.
bool awaits_runner(const World& world) {
    if (any_runs(world.players)) return false;
    return any_runs(world.bubbles) || (world.players.empty() && world.clock == 0);
}

void end_if_abandoned(World& world, const Level& /*level*/) {
    if (!any_runs(world.players) && !awaits_runner(world)) world.cleared = true;
}

void shelter(World& world, Player& player) {
    if (!world.dash || world.dash->returns >= kSafeReturns) return;
    ++world.dash->returns;
    player.safe_for = kStepsSafe;
}

void run(Arena& arena) {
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
}

void rank(const World& world, Outcome& outcome) {
    if (!world.dash) return;
    outcome.score = world.dash->tally.score;
    outcome.stage = world.dash->tally.stage() + 1;
}

bool is_corrupt(const World& world, const Level& level) {
    if (!world.dash || !level.tables) return true;
    const Tally& tally = world.dash->tally;
    return !is_on_course(*world.dash) || tally.steps.empty() || tally.steps.size() > level.tables->stages.size() ||
           tally.taken.size() > level.tables->items.size();
}

}  // namespace

constinit const Mode kMode{
    .name = "dash",
    .is_scored = true,
    .counts_down = true,
    .begin = [](World& world, std::uint64_t seed) { world.dash = start_course(seed); },
    .is_waiting = awaits_runner,
    .finish_step = run,
    // Whoever is in a bubble by now may be gone for good, and the others would rather see their results.
    .is_over = [](const World& world) { return !any_runs(world.players); },
    .rank = rank,
    .is_closed = [](const World& world) { return world.clock >= kStepsToJoinIn || world.cleared; },
    .after_leave = end_if_abandoned,
    .after_return = shelter,
    .scroll_speed = [](const World& world) { return world.dash ? dash_speed(world.dash->distance) : 0; },
    .is_corrupt = is_corrupt,
};

}  // namespace modes::dash

Level dash_level(Tables tables) {
    Level level = playground();
    level.tables = std::move(tables);
    return level;
}

}  // namespace piggyback::sim
