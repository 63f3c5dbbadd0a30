#include "prop_rules.hpp"

namespace piggyback::sim::props::ice {
namespace {

void push_off(Arena& arena) {
    for (const Body& body : arena.players()) {
        if (!is_on_ice(arena, body)) continue;
        Player& player = *body.player;
        arena.numb[player.id] = true;
        if (player.effects.glide != 0 || direction(player.held) == 0 || player.effects.stone != Stone::none) continue;
        // A key that is still down from the last slide does not shove whoever stopped it.
        const bool is_fresh = (arena.pressed[player.id] & (kLeft | kRight)) != 0;
        if (!is_fresh && arena.clip_sideways(body, direction(player.held)) == 0) continue;
        player.effects.glide = direction(player.held) * arena.prop_under(body)->speed;
        player.facing_left = player.effects.glide < 0;
    }
}

constexpr std::array kProperties{property::speed(9)};

}  // namespace

constinit const PropType kType{
    .kind = Kind::ice,
    .name = "ice",
    .since = 2,
    .summary =
        "A floor on which nobody can jump, and whoever sets off slides until something is in the way. A friend or "
        "crate that is hit slides on, unless it is heavier or holds Down",
    .traits = {.solid = true, .is_slippery = true},
    .properties = kProperties,
    .rules = {.restrain = push_off},
};

}  // namespace piggyback::sim::props::ice
