// Volleyball with heads. Where the ball meets a head says how far it goes, and each header makes it faster.
#include <algorithm>

#include "mode_table.hpp"
#include "piggyback/sim/detail/dice.hpp"
#include "versus/round.hpp"
#include "volley/state.hpp"

namespace piggyback::sim::modes::volley {
namespace {

using namespace versus;

/// The slot for how far the net stands right of the middle, in percent of the stage.
constexpr int kNetShift = kFirstOwnSlot;
constexpr Length kNetHeight = 5 * kBodySize / 2;
constexpr Length kNetHalfWidth = 6 * kPixel;
/// From the middle of a head to that of the ball. Any further, and the ball slips past.
constexpr Length kHeadReach = 42 * kPixel;
constexpr int kServeSteps = 130;
/// How far a header rises, and one that is jumped into.
constexpr std::int64_t kLob = 11 * kBodySize / 2;
constexpr std::int64_t kSpike = 7 * kBodySize / 2;

/// The steps in which something that starts with that speed comes down by `drop`, which may be below 0.
int steps_to_fall(std::int64_t vy, std::int64_t gravity, std::int64_t drop) {
    const std::int64_t speed = square_root(std::max<std::int64_t>(vy * vy + 2 * gravity * drop, 0));
    return static_cast<int>(std::clamp<std::int64_t>((vy + speed) / gravity, 1, 1000));
}

void serve(const World& world, const Level& level, int index, int team, PropState& state) {
    const Box stage = stage_of(world, level);
    const Length net = net_of(world, level).middle_x();
    const Length court = (team == 1 ? stage.left : stage.right) - net;
    const auto percent =
        static_cast<std::int64_t>(30 + scramble(roll(world, kFirstOwnRoll, time_of(world)), index) % 40);
    const auto x = static_cast<Length>(net + court * percent / 100);
    state = {.x = x - layout_of(world, level)[index].box.middle_x(), .countdown = kServeSteps};
}

void set_up(World& world, const Level& level) {
    const std::vector<Prop>& props = layout_of(world, level);
    world.mode_state[kNetShift] = (team_size(world, 1) - team_size(world, 2)) * (2 + 45 / size_of(world));
    int turn = static_cast<int>(roll(world, kFirstOwnRoll + 1) % 2);
    for (int index = 0; index < std::ssize(props); ++index) {
        if (props[index].kind == Kind::ball && props[index].present)
            serve(world, level, index, 1 + turn++ % 2, world.props[index]);
    }
}

Box start_area(const World& world, const Level& level, const Player& player) {
    const Box stage = stage_of(world, level);
    const Box net = net_of(world, level);
    const Length left = player.team == 1 ? stage.left : net.right;
    const Length right = player.team == 1 ? net.left : stage.right;
    return {left, level.spawn.bottom, std::max(left, right - kBodySize), level.spawn.bottom};
}

/// Piglets cannot go over the net, though the ball can.
void part_teams(Arena& arena) {
    arena.add_wall(net_of(arena.world, arena.level).grown(0, 100 * kBodySize));
}

/// The back of the head sends it short, and the front sends it long.
void head(const Arena& arena, const Player& player, const Box& ball, PropState& state) {
    const Box stage = stage_of(arena.world, arena.level);
    const Length net = net_of(arena.world, arena.level).middle_x();
    const int forward = forward_of(player.team);
    const std::int64_t court = (forward > 0 ? stage.right : stage.left) - net;
    const std::int64_t percent =
        52 + 46 * std::int64_t{forward} * (ball.middle_x() - player.box().middle_x()) / kHeadReach;
    state.count = std::min(state.count + 1, 100);
    const std::int64_t gravity = gravity_of(state);
    state.vy = static_cast<Length>(square_root(2 * gravity * (player.vy > 0 ? kSpike : kLob)));
    const int steps = steps_to_fall(state.vy, gravity, ball.bottom - arena.level.spawn.bottom - kBodySize);
    state.progress = static_cast<Length>((net + court * percent / 100 - ball.middle_x()) / steps);
}

/// Returns whether it has come down.
bool fly(const Arena& arena, const Prop& ball, PropState& state) {
    const Box stage = stage_of(arena.world, arena.level);
    const Box net = net_of(arena.world, arena.level);
    state.progress = std::clamp(state.progress, -kTopSpeed, kTopSpeed);
    state.vy = std::clamp(state.vy - gravity_of(state), -kTopSpeed, kTopSpeed);
    const Box beside = box_of(ball, state).moved(state.progress, 0);
    if (beside.left < stage.left || beside.right > stage.right || arena.level.ground.overlaps(beside)) {
        state.progress = -state.progress;
    } else if (beside.overlaps(net)) {
        state.progress = -state.progress / 2;
    } else {
        state.x += state.progress;
    }
    const Box next = box_of(ball, state).moved(0, state.vy);
    if (next.overlaps(net)) {
        state.vy = std::abs(state.vy) / 3;
        state.progress = next.middle_x() < net.middle_x() ? -kPixel : kPixel;
    } else if (arena.level.ground.overlaps(next) || next.top < stage.bottom) {
        return std::exchange(state.vy, 0) < 0;
    } else {
        state.y += state.vy;
    }
    return false;
}

void play(Arena& arena) {
    World& world = arena.world;
    arena.each_prop(Kind::ball, [&](const Prop& ball, PropState& state, int index) {
        if (state.countdown > 0) {
            --state.countdown;
            return;
        }
        const bool has_landed = fly(arena, ball, state);
        const Box box = box_of(ball, state);
        if (has_landed) {
            const int loser = box.middle_x() < net_of(world, arena.level).middle_x() ? 1 : 2;
            add_team_score(world, 3 - loser, 1);
            return serve(world, arena.level, index, loser, state);
        }
        const auto aside = [&](const Body& body) { return std::abs(body.box().middle_x() - box.middle_x()); };
        const Body* header = nullptr;
        for (const Body& body : arena.players()) {
            if (body.box().overlaps(box) && (header == nullptr || aside(body) < aside(*header))) header = &body;
        }
        if (header != nullptr && aside(*header) <= kHeadReach && state.vy <= 0)
            head(arena, *header->player, box, state);
    });
}

constexpr Rules kRules{
    .length = 50 * kStepsInSecond,
    .has_teams = true,
    .has_shoves = false,
    .state_size = 1,
    .needs = Kind::ball,
    .set_up = set_up,
    .start_area = start_area,
    .start_step = part_teams,
    .after_move = play,
};

}  // namespace

Box net_of(const World& world, const Level& level) {
    const Box stage = stage_of(world, level);
    const auto x = static_cast<Length>(stage.middle_x() + std::int64_t{stage.right - stage.left} *
                                                              std::clamp(world.mode_state[kNetShift], -25, 25) / 100);
    return {x - kNetHalfWidth, stage.bottom, x + kNetHalfWidth, level.spawn.bottom + kNetHeight};
}

Length landing_of(const Prop& ball, const PropState& state, const Box& stage, Length height) {
    const Box box = box_of(ball, state);
    const Box inside = stage.grown(-(box.right - box.left) / 2, 0);
    const int steps = steps_to_fall(state.vy, gravity_of(state), box.bottom - height);
    const Length x = box.middle_x() + std::clamp(state.progress, -kTopSpeed, kTopSpeed) * steps;
    return x < inside.left ? 2 * inside.left - x : x > inside.right ? 2 * inside.right - x : x;
}

constinit const Mode kMode = game_mode("volley", kRules);

}  // namespace piggyback::sim::modes::volley
