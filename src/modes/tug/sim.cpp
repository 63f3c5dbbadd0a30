// Tug of war over a pit. Jump heaves, and the nearer to the beat the harder. A team pulls with its mean.
#include <algorithm>

#include "mode_table.hpp"
#include "tug/state.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::tug {
namespace {

using namespace versus;

/// Bars of eight pulses, the first in the lowest bit.
constexpr std::array<std::uint8_t, 5> kBars{0b01010101, 0b00110101, 0b01001101, 0b01010011, 0b01011001};
constexpr int kPulsesToSettle = 3;
constexpr int kPauseSteps = 190;
constexpr int kLongestBout = 22 * kStepsInSecond;
constexpr std::uint8_t kStumbleSteps = 45;
constexpr Length kSpacing = 56 * kPixel;
constexpr Length kDragSpeed = 6 * kPixel;

/// From the middle of the stage to the nearest ground.
Length pit_reach(const World& world, const Level& level) {
    const Box stage = stage_of(world, level);
    Length reach = stage.right - stage.left;
    for (const Footing& footing : footings_of(world, level)) {
        if (footing.top != level.spawn.bottom) continue;
        reach = std::min(reach, std::abs(std::clamp(stage.middle_x(), footing.left, footing.right) - stage.middle_x()));
    }
    return reach;
}

/// The first in each row loses its footing as the bout is lost.
Box start_area(const World& world, const Level& level, const Player& player) {
    const Length near = pit_reach(world, level) + kLosingOffset - kBodySize / 2 - kSpacing / 2;
    const Length far = near + kSpacing * team_size(world, player.team);
    const Length middle = stage_of(world, level).middle_x() - kBodySize / 2;
    const Length y = level.spawn.bottom;
    return player.team == 1 ? Box{middle - far, y, middle - near, y} : Box{middle + near, y, middle + far, y};
}

void heave(World& world, Player& player) {
    const int time = time_of(world);
    const int pulse = (time + kPulse / 2) / kPulse;
    const int off = std::abs(time - pulse * kPulse);
    const bool counts = is_beat(world, pulse) && heave_of(player).pulse != pulse;
    const int strength = !counts ? 0 : off <= 4 ? 3 : off <= 9 ? 2 : 1;
    player.mode_value = (4 * pulse + strength) % 4096;
    if (!counts) player.stunned = kStumbleSteps;
    // Each heave is stronger than the last, so a small lead soon tells.
    const int force = 120 + std::clamp(time - world.mode_state[kBoutStart], 0, kLongestBout) / 3;
    world.mode_state[kSpeed] -= forward_of(player.team) * strength * force / team_size(world, player.team);
}

void pull(Arena& arena) {
    World& world = arena.world;
    std::vector<std::int32_t>& state = world.mode_state;
    const Length middle = stage_of(world, arena.level).middle_x();
    for (const Body& body : arena.players()) {
        Player& player = *body.player;
        if (state[kPause] == 0 && player.stunned == 0 && (arena.pressed[body.id] & kJump) != 0) heave(world, player);
    }
    for (const Body& body : arena.players()) {
        const bool has_lost = state[kPause] > 0 && forward_of(body.player->team) * state[kOffset] > 0;
        const Length to_pit = std::clamp(middle - body.box().middle_x(), -kDragSpeed, kDragSpeed);
        arena.drift[body.id] = has_lost ? to_pit : state[kSpeed];
    }
    state[kOffset] += state[kSpeed];
    state[kSpeed] = state[kSpeed] * 23 / 25;
}

void settle_bout(Arena& arena) {
    World& world = arena.world;
    std::vector<std::int32_t>& state = world.mode_state;
    if (state[kPause] <= 0) {
        const bool is_late = time_of(world) - state[kBoutStart] >= kLongestBout;
        state[kPause] = 0;
        if (std::abs(state[kOffset]) < (is_late ? 1 : kLosingOffset)) return;
        add_team_score(world, state[kOffset] < 0 ? 1 : 2, 1);
        state[kPause] = kPauseSteps;
        state[kSpeed] = 0;
        return;
    }
    // Those who have fallen wait for the next bout.
    for (Player& player : world.players) {
        if (player.return_in > 0) player.return_in = kStepsOut;
    }
    if (--state[kPause] > 0) return;
    state[kOffset] = 0;
    state[kBoutStart] = time_of(world);
    line_up(world, arena.level);
}

/// Once the losers have had time to fall.
bool is_decided(const World& world) {
    return std::max(team_score(world, 1), team_score(world, 2)) >= kBoutsToWin &&
           world.mode_state[kPause] < kPauseSteps / 2;
}

constexpr Rules kRules{
    .length = 75 * kStepsInSecond,
    .has_teams = true,
    .has_shoves = false,
    .state_size = 4,
    .start_area = start_area,
    .start_step = [](Arena& arena) { arena.numb.set(); },
    .before_move = pull,
    .after_move = settle_bout,
    .is_decided = is_decided,
};

}  // namespace

bool is_beat(const World& world, int pulse) {
    if (pulse < 0 || world.mode_state[kPause] > 0 || pulse < world.mode_state[kBoutStart] / kPulse + kPulsesToSettle)
        return false;
    return (kBars.at(roll(world, kFirstOwnRoll, pulse / 8) % kBars.size()) >> pulse % 8 & 1) != 0;
}

constinit const Mode kMode = game_mode("tug", kRules);

}  // namespace piggyback::sim::modes::tug
