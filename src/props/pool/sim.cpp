#include "prop_rules.hpp"

namespace piggyback::sim::props::pool {
namespace {

void swim(Arena& arena, const Body& body) {
    Player& player = *body.player;
    const Keys keys = (player.held & kJump) != 0 ? player.held | kUp : player.held;
    lift_off(body, away_from_floor(player, keys) * kWalkSpeed);
    player.climbing = false;
    player.jump_buffer = 0;
    player.coyote = kForgivenSteps;
    arena.weightless[player.id] = true;
}

void swim_all(Arena& arena) {
    for (const Body& body : arena.bodies) {
        if (body.player != nullptr && body.player->effects.stone == Stone::none &&
            arena.zone_at(Kind::pool, body.box()) != nullptr)
            swim(arena, body);
    }
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::pool,
    .name = "pool",
    .summary = "A zone in which players float, and move four ways",
    .traits = {.obeys_wires = true, .harmless = true},
    .rules = {.before_jump = swim_all},
};

}  // namespace piggyback::sim::props::pool
