#include <algorithm>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kClimbSpeed = 2 * kPixel;
constexpr Length kUpdraught = 5 * kGravity / 2;
constexpr int kRecoilSteps = 25;

int upward(Keys keys) {
    return ((keys & kUp) != 0 ? 1 : 0) - ((keys & kDown) != 0 ? 1 : 0);
}

void lift_off(const Body& body, Length vy) {
    *body.vy = vy;
    *body.carrier = 0;
    if (body.player == nullptr) return;
    body.player->supported = false;
    body.player->coyote = 0;
    body.player->leap = Leap::none;
}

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

bool is_at_ladder(const Arena& arena, const Player& player) {
    const Length middle = player.box().middle_x();
    const Box spine{middle, player.y - (upward(player.held) < 0 ? 1 : 0), middle + 1, player.box().top};
    bool found = false;
    arena.each_prop(Kind::ladder, [&](const Prop& ladder, const PropState& /*state*/, int index) {
        found = found || (arena.active[index] && ladder.box.grown(kBodySize / 5, 0).overlaps(spine));
    });
    return found;
}

void climb(Arena& arena, const Body& body) {
    Player& player = *body.player;
    const bool was_climbing = player.climbing;
    // A jump gets clear of the ladder before Up can grab it again.
    const bool grabs = upward(player.held) != 0 && player.vy <= kClimbSpeed;
    player.climbing = (grabs || (was_climbing && !player.supported)) && is_at_ladder(arena, player);
    if (player.climbing) {
        lift_off(body, upward(player.held) * kClimbSpeed);
        arena.weightless[player.id] = true;
    } else if (was_climbing && !player.supported) {
        player.vy = 0;
        player.coyote = kForgivenSteps;
    }
}

void swim(Arena& arena, const Body& body) {
    Player& player = *body.player;
    const Keys keys = (player.held & kJump) != 0 ? player.held | kUp : player.held;
    lift_off(body, upward(keys) * kWalkSpeed);
    player.climbing = false;
    player.jump_buffer = 0;
    player.coyote = kForgivenSteps;
    arena.weightless[player.id] = true;
}

void blow_vertically(const Arena& arena, const Body& body) {
    arena.each_prop(Kind::fan, [&](const Prop& fan, const PropState& /*state*/, int index) {
        if (!arena.active[index] || !holds_middle_of(fan.box, body.box())) return;
        if (fan.facing == Side::up && *body.vy < fan.speed) lift_off(body, *body.vy + kUpdraught);
        if (fan.facing == Side::down && *body.vy > -fan.speed) *body.vy -= kUpdraught;
    });
}

void fire_springs(const Arena& arena) {
    arena.each_prop(Kind::spring, [&](const Prop& spring, PropState& state, int index) {
        state.countdown = std::max(state.countdown - 1, 0);
        if (!arena.active[index]) return;
        for (const Body& body : arena.bodies) {
            const Box box = body.box();
            const bool treads = box.overlaps(spring.box) && box.bottom >= spring.box.bottom;
            if (!treads || *body.vy > 0 || (body.player != nullptr && arena.weightless[body.id])) continue;
            lift_off(body, spring.speed);
            state.countdown = kRecoilSteps;
        }
    });
}

}  // namespace

void read_keys(Arena& arena, const Inputs& inputs) {
    for (Player& player : arena.world.players) {
        const Keys keys = inputs[player.id];
        arena.pressed[player.id] = static_cast<Keys>(keys & ~player.held);
        player.held = keys;
        if (direction(keys) != 0) player.facing_left = direction(keys) < 0;
    }
    for (const Body& body : arena.bodies) {
        if (body.player == nullptr) continue;
        if (arena.zone_at(Kind::pool, body.box()) != nullptr) {
            swim(arena, body);
            continue;
        }
        jump(body, (arena.pressed[body.id] & kJump) != 0);
        climb(arena, body);
        if (!body.player->climbing) blow_vertically(arena, body);
    }
    fire_springs(arena);
}

}  // namespace piggyback::sim
