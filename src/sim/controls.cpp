#include <algorithm>
#include <cstdlib>

#include "piggyback/sim/detail/shared_keys.hpp"
#include "prop_table.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

void jump(const Body& body, bool pressed) {
    Player& player = *body.player;
    if ((pressed || player.jump_buffer > 0) && (player.supported || player.climbing || player.coyote > 0)) {
        lift_off(body, kJumpSpeed);
        player.leap = Leap::held;
        player.climbing = false;
        player.jump_buffer = 0;
        return;
    }
    if (pressed) {
        player.jump_buffer = kForgivenSteps;
    } else if (player.jump_buffer > 0) {
        --player.jump_buffer;
    }
    if (player.coyote > 0) --player.coyote;
    if (player.leap == Leap::held && (player.held & kJump) == 0) {
        player.leap = Leap::cut;
        if (player.vy > 0) player.vy /= 2;
    }
}

/// What is left of a shove.
void reel(Arena& arena, Player& player) {
    constexpr Length kStopped = kPixel / 4;
    player.vx = std::abs(player.vx) < kStopped ? 0 : std::clamp(player.vx, -kTopSpeed, kTopSpeed) * 19 / 20;
    arena.drift[player.id] += player.vx;
    if (player.stunned == 0) return;
    --player.stunned;
    arena.numb[player.id] = true;
}

}  // namespace

int upward(Keys keys) {
    return ((keys & kUp) != 0 ? 1 : 0) - ((keys & kDown) != 0 ? 1 : 0);
}

int away_from_floor(const Player& player, Keys keys) {
    return player.effects.flipped ? -upward(keys) : upward(keys);
}

void lift_off(const Body& body, Length vy) {
    *body.vy = vy;
    *body.carrier = 0;
    if (body.player == nullptr) return;
    body.player->supported = false;
    body.player->coyote = 0;
    body.player->leap = Leap::none;
}

void read_keys(Arena& arena, const Inputs& inputs) {
    const Inputs obeyed = are_keys_shared(arena.world) ? obeyed_keys(arena.world, inputs) : inputs;
    for (Player& player : arena.world.players) {
        const Keys keys = obeyed[player.id];
        arena.pressed[player.id] = static_cast<Keys>(keys & ~player.held);
        player.held = keys;
        player.effects.swapped = static_cast<Keys>(keys ^ inputs[player.id]);
        if (player.vx != 0 || player.stunned != 0) reel(arena, player);
    }
    arena.run<&PropRules::restrain>();
    glide_on(arena);
    for (Player& player : arena.world.players) {
        if (arena.numb[player.id] || direction(player.held) == 0) continue;
        arena.drift[player.id] += direction(player.held) * kWalkSpeed;
        player.facing_left = direction(player.held) < 0;
    }
    arena.run<&PropRules::before_jump>();
    for (const Body& body : arena.bodies) {
        if (body.player == nullptr || arena.weightless[body.id] || arena.numb[body.id]) continue;
        jump(body, (arena.pressed[body.id] & kJump) != 0);
    }
    arena.run<&PropRules::after_jump>();
    arena.run<&PropRules::accelerate>();
    arena.run<&PropRules::launch>();
}

}  // namespace piggyback::sim
