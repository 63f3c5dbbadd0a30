// Down lunges forward, and sends flying whoever is in the way, or any rival who rides along.
#include <algorithm>

#include "versus/round.hpp"

namespace piggyback::sim::versus {
namespace {

constexpr Length kLungeSpeed = 4 * kPixel;
constexpr Length kShovedSpeed = 8 * kPixel;
constexpr Length kShovedHop = 300;
constexpr std::uint8_t kShovedSteps = 35;
constexpr Length kShoveReach = 8 * kPixel;
/// A piglet that flies at least this fast passes it on to the next in a row.
constexpr Length kBowlingSpeed = 3 * kPixel;

/// The speed that it would give to whoever it touches now, or 0.
Length blow_of(const Player& player) {
    if (is_lunging(player)) return player.facing_left ? -kShovedSpeed : kShovedSpeed;
    return player.stunned > 0 && std::abs(player.vx) >= kBowlingSpeed ? player.vx : 0;
}

}  // namespace

void knock(const Body& body, Length vx, std::uint8_t steps) {
    Player& player = *body.player;
    if (player.supported) lift_off(body, kShovedHop);
    player.vx = vx;
    player.stunned = steps;
    player.cooldown = std::min<std::uint8_t>(player.cooldown, kShoveRest - kLungeSteps);
}

void start_shoves(Arena& arena) {
    for (const Body& body : arena.players()) {
        Player& player = *body.player;
        if (player.cooldown > 0 || arena.numb[body.id] || (arena.pressed[body.id] & kDown) == 0) continue;
        player.cooldown = kShoveRest;
        player.vx = player.facing_left ? -kLungeSpeed : kLungeSpeed;
    }
}

/// All blows are found before any is dealt, so two who shove each other both fly.
void land_shoves(Arena& arena) {
    std::array<Length, kMaxPlayers + 1> blows{};
    PlayerSet has_hit;
    for (const Body& body : arena.players()) {
        const Length blow = blow_of(*body.player);
        if (blow == 0) continue;
        const Box reach = body.box().moved(blow > 0 ? kShoveReach : -kShoveReach, 0);
        for (const Body& other : arena.players()) {
            const bool flees = std::int64_t{other.player->vx} * blow > 0 && other.player->stunned > 0;
            const bool is_bucked = is_lunging(*body.player) && *other.carrier == body.id &&
                                   (other.player->team == kAlone || other.player->team != body.player->team);
            if (!is_bucked && (other.id == body.id || flees || !other.box().overlaps(reach))) continue;
            blows[other.id] += is_bucked ? -blow : blow;
            has_hit[body.id] = true;
        }
    }
    for (const Body& body : arena.players()) {
        if (has_hit[body.id]) {
            body.player->vx = 0;
            body.player->cooldown = std::min<std::uint8_t>(body.player->cooldown, kShoveRest - kLungeSteps);
        }
        if (blows[body.id] != 0) {
            knock(body, std::clamp(blows[body.id], -kShovedSpeed, kShovedSpeed), kShovedSteps);
        } else if (*body.carrier < kFirstProp && blows[*body.carrier] != 0) {
            // Its carrier goes from under it.
            lift_off(body, 2 * kShovedHop);
        }
    }
}

}  // namespace piggyback::sim::versus
