// Those who are out ride clouds. Player::mode_value is where the acorn was dropped, in pixels from the stage's left.
#include <algorithm>

#include "versus/round.hpp"

namespace piggyback::sim::versus {
namespace {

constexpr Length kCloudSpeed = 4 * kPixel;
/// Below the top of the stage, where the clock is shown.
constexpr Length kCloudDepth = 3 * kBodySize;
constexpr Length kAcornSize = 26 * kPixel;
constexpr Length kAcornGravity = 20;
constexpr Length kAcornKnock = 5 * kPixel;
constexpr std::uint8_t kAcornSteps = 30;
/// What Player::mode_value has room for.
constexpr int kFurthestAcorn = 4095;

void strike(Arena& arena, Player& dropper, const Box& acorn) {
    const auto is_hit = [&](const Body& body) { return body.box().overlaps(acorn); };
    const auto hit = std::ranges::find_if(arena.players(), is_hit);
    if (hit == arena.players().end()) return;
    const Length aside = hit->box().middle_x() - acorn.middle_x();
    knock(*hit, (aside == 0 ? hit->player->facing_left : aside < 0) ? -kAcornKnock : kAcornKnock, kAcornSteps);
    dropper.mode_value = 0;
}

}  // namespace

Box acorn_of(const Player& player, const Box& stage) {
    if (!is_on_cloud(player) || player.mode_value == 0 || player.cooldown == 0) return {};
    const int age = kAcornRest - player.cooldown;
    const Length left = stage.left + player.mode_value * kPixel - kAcornSize / 2;
    const Length top = player.y - kAcornGravity * age * age / 2;
    return {left, top - kAcornSize, left + kAcornSize, top};
}

void board_cloud(Player& player, const Box& stage) {
    player.x = std::max(stage.left, std::min(player.x, stage.right - kBodySize));
    player.y = stage.top - kCloudDepth;
    player.return_in = 0;
    player.mode_value = 0;
}

void ride_clouds(Arena& arena, const Box& stage) {
    for (Player& player : arena.world.players) {
        if (!is_on_cloud(player)) continue;
        const Length wanted = player.x + direction(player.held) * kCloudSpeed;
        player.x = std::max(stage.left, std::min(wanted, stage.right - kBodySize));
        if (player.cooldown == 0) player.mode_value = 0;
        if (player.cooldown == 0 && (arena.pressed[player.id] & (kJump | kDown)) != 0) {
            player.cooldown = kAcornRest;
            player.mode_value = std::min((player.box().middle_x() - stage.left) / kPixel, kFurthestAcorn);
        }
        if (const Box acorn = acorn_of(player, stage); !acorn.is_empty()) strike(arena, player, acorn);
    }
}

}  // namespace piggyback::sim::versus
