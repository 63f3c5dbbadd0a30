// Lit fireworks are passed on by touch, and cost a heart. Each fuse is shorter than the last.
#include <algorithm>

#include "firework/state.hpp"
#include "mode_table.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::firework {
namespace {

using namespace versus;

constexpr int kFirstFuse = 800;
constexpr int kShortestFuse = 400;
constexpr int kBetweenFuses = 130;
constexpr int kStepsToHold = 70;
constexpr std::uint8_t kTaggedSteps = 40;
constexpr Length kHaste = kWalkSpeed / 4;
constexpr Length kTouch = 3 * kPixel;

/// A third of those who are left get one, and those with the most hearts first.
void light(Arena& arena) {
    std::vector<Player*> alive;
    for (const Body& body : arena.players()) alive.push_back(body.player);
    std::ranges::stable_sort(alive, std::greater(), &Player::hearts);
    alive.resize(std::min(alive.size(), std::max<std::size_t>((alive.size() + 1) / 3, 1)));
    for (Player* player : alive) player->mode_value = kStepsToHold;
    std::vector<std::int32_t>& state = arena.world.mode_state;
    state[kFuse] = state[kFuseLength] = std::max(kFirstFuse - time_of(arena.world) / 10, kShortestFuse);
}

void pass_on(Arena& arena) {
    for (const Body& body : arena.players()) {
        if (body.player->mode_value > 1) --body.player->mode_value;
        if (body.player->mode_value != 1) continue;
        const Box reach = body.box().grown(kTouch, kTouch);
        const auto next = std::ranges::find_if(arena.players(), [&](const Body& other) {
            return !holds_firework(*other.player) && other.box().overlaps(reach);
        });
        if (next == arena.players().end()) continue;
        body.player->mode_value = 0;
        next->player->mode_value = kStepsToHold;
        next->player->stunned = kTaggedSteps;
    }
}

void burn(Arena& arena) {
    World& world = arena.world;
    for (Player& player : world.players) {
        if (player.return_in > 0) player.mode_value = 0;
    }
    std::int32_t& fuse = world.mode_state[kFuse];
    if (fuse > 0 && std::ranges::none_of(world.players, holds_firework)) fuse = 0;
    if (--fuse < -kBetweenFuses) light(arena);
    fuse == 0 ? arena.mark(arena.hurt, holds_firework) : pass_on(arena);
}

void hurry(Arena& arena) {
    for (const Body& body : arena.players()) {
        if (holds_firework(*body.player) && !arena.numb[body.id])
            arena.drift[body.id] += direction(body.player->held) * kHaste;
    }
}

constexpr Rules kRules{
    .length = 100 * kStepsInSecond,
    .has_hearts = true,
    .has_shoves = false,
    .state_size = 2,
    .before_move = hurry,
    .after_move = burn,
};

}  // namespace

constinit const Mode kMode = game_mode("firework", kRules);

}  // namespace piggyback::sim::modes::firework
