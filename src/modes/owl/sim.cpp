// Cross from den to den as often as you can. Whoever moves while the owl watches goes back; being carried is safe.
#include <algorithm>

#include "mode_table.hpp"
#include "owl/state.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::owl {
namespace {

using namespace versus;

/// The warning gets shorter as the round goes on.
int length_of(const World& world, int mood) {
    const auto dice = static_cast<int>(roll(world, kFirstOwnRoll, world.mode_state[kChanges]) % 1000);
    if (mood == kWaking) return std::max(65 - time_of(world) / 200, 42);
    return mood == kAsleep ? 90 + dice % 200 : 80 + dice % 90;
}

void set_up(World& world, const Level& /*level*/) {
    std::uint32_t turn = roll(world, kOrderRoll, 1);
    for (Player* player : drawn_order(world)) player->mode_value = static_cast<int>(turn++ % 2);
    world.mode_state[kMoodLeft] = length_of(world, kAsleep);
}

Box start_area(const World& world, const Level& level, const Player& player) {
    const Box stage = stage_of(world, level);
    const Length left = (heading_of(player) > 0 ? stage.left : stage.right - kDen) + kBodySize / 5;
    return {left, level.spawn.bottom, left + kDen - 7 * kBodySize / 5, level.spawn.bottom};
}

/// Player::score is the crossings, with the share of the present one.
void watch(Arena& arena) {
    World& world = arena.world;
    std::vector<std::int32_t>& state = world.mode_state;
    if (--state[kMoodLeft] <= 0) {
        state[kMood] = state[kMood] == kAsleep ? kWaking : state[kMood] == kWaking ? kWatching : kAsleep;
        ++state[kChanges];
        state[kMoodLeft] = length_of(world, state[kMood]);
    }
    const Box field = stage_of(world, arena.level).grown(-kDen, 0);
    const Length width = std::max(field.right - field.left, 1);
    for (const Body& body : arena.players()) {
        Player& player = *body.player;
        const Length x = body.box().middle_x();
        const bool is_seen = state[kMood] == kWatching && x > field.left && x < field.right;
        if (is_seen && (moves_itself(player) || is_lunging(player))) arena.hurt[body.id] = true;
        const std::int64_t come = std::clamp(heading_of(player) > 0 ? x - field.left : field.right - x, 0, width);
        player.score -= player.score % kCrossing;
        if (!arena.hurt[body.id]) player.score += static_cast<int>(kCrossing * come / width);
        if (come == width) player.mode_value = player.mode_value == 0 ? 1 : 0;
    }
}

constexpr Rules kRules{
    .length = 50 * kStepsInSecond,
    .point = kCrossing,
    .state_size = 3,
    .set_up = set_up,
    .start_area = start_area,
    .after_move = watch,
};

}  // namespace

constinit const Mode kMode = game_mode("owl", kRules);

}  // namespace piggyback::sim::modes::owl
