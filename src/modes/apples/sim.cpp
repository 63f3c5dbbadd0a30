// Apples fall, and whoever is highest gets them first. One caught on piggyback counts double.
#include <algorithm>

#include "apples/state.hpp"
#include "mode_table.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::apples {
namespace {

using namespace versus;

/// Each apple in the air has a bit in these slots, which says that it has been caught.
constexpr int kSlotsOfBits = 3;
constexpr int kBitsInSlot = 20;
constexpr int kMostInAir = kSlotsOfBits * kBitsInSlot;
constexpr Length kAppleSize = 32 * kPixel;
constexpr std::uint8_t kSickSteps = 110;

int steps_between(const World& world) {
    return 12 + 220 / (size_of(world) + 1);
}

int slot_of(int number) {
    return kFirstOwnSlot + number % kMostInAir / kBitsInSlot;
}

int bit_of(int number) {
    return 1 << number % kBitsInSlot;
}

void catch_apples(Arena& arena) {
    World& world = arena.world;
    if (const int next = time_of(world) / steps_between(world) + 1;
        (world.mode_state[slot_of(next)] & bit_of(next)) != 0)
        world.mode_state[slot_of(next)] -= bit_of(next);
    for (const Apple& apple : apples_of(world, arena.level)) {
        const Body* catcher = nullptr;
        for (const Body& body : arena.players()) {
            if (body.box().overlaps(apple.box) && (catcher == nullptr || *body.y > *catcher->y)) catcher = &body;
        }
        if (catcher == nullptr) continue;
        world.mode_state[slot_of(apple.number)] |= bit_of(apple.number);
        Player& player = *catcher->player;
        if (apple.sort == Apple::Sort::rotten) {
            player.stunned = kSickSteps;
            player.score = std::max(player.score - 1, 0);
        } else {
            player.score +=
                (apple.sort == Apple::Sort::golden ? 3 : 1) * (world.find(player.carrier) != nullptr ? 2 : 1);
        }
    }
}

constexpr Rules kRules{
    .length = 40 * kStepsInSecond,
    .state_size = kSlotsOfBits,
    .after_move = catch_apples,
};

}  // namespace

std::vector<Apple> apples_of(const World& world, const Level& level) {
    const Box stage = stage_of(world, level);
    const int time = time_of(world);
    const int gap = steps_between(world);
    const auto pixels = static_cast<std::uint32_t>(std::max(stage.right - stage.left - 2 * kBodySize, kPixel) / kPixel);
    std::vector<Apple> apples;
    for (int number = time / gap; number >= 0 && number > time / gap - kMostInAir + 1; --number) {
        const Length bottom = stage.top - (time - number * gap) * kFallSpeed;
        if (bottom < stage.bottom) break;
        if ((world.mode_state[slot_of(number)] & bit_of(number)) != 0) continue;
        const std::uint32_t dice = roll(world, kFirstOwnRoll, number);
        const Length left = stage.left + kBodySize - kAppleSize / 2 + static_cast<Length>(dice / 8 % pixels) * kPixel;
        const Apple::Sort sort = dice % 8 == 0   ? Apple::Sort::golden
                                 : dice % 8 == 1 ? Apple::Sort::rotten
                                                 : Apple::Sort::plain;
        const Box box{left, bottom, left + kAppleSize, bottom + kAppleSize};
        if (!level.ground.overlaps(box)) apples.push_back({number, sort, box});
    }
    return apples;
}

constinit const Mode kMode = game_mode("apples", kRules);

}  // namespace piggyback::sim::modes::apples
