#include "prop_rules.hpp"

namespace piggyback::sim::props::ladder {
namespace {

constexpr Length kClimbSpeed = 2 * kPixel;

bool is_at_ladder(const Arena& arena, const Player& player) {
    const Length middle = player.box().middle_x();
    const Box spine{middle, player.y - (upward(player.held) < 0 ? 1 : 0), middle + 1, player.box().top};
    bool found = false;
    arena.each_prop(Kind::ladder, [&](const Prop& ladder, const PropState& /*state*/, int index) {
        found = found || (arena.is_active(index) && ladder.box.grown(kBodySize / 5, 0).overlaps(spine));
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
        lift_off(body, away_from_floor(player, player.held) * kClimbSpeed);
        arena.weightless[player.id] = true;
    } else if (was_climbing && !player.supported) {
        player.vy = 0;
        player.coyote = kForgivenSteps;
    }
}

void climb_all(Arena& arena) {
    for (const Body& body : arena.bodies) {
        if (body.player != nullptr && !arena.weightless[body.id] && body.player->effects.stone == Stone::none)
            climb(arena, body);
    }
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::ladder,
    .name = "ladder",
    .summary = "Up and Down climb it, and its top can be stood on",
    .traits = {.has_top = true, .obeys_wires = true, .harmless = true, .is_clue = true},
    .rules = {.after_jump = climb_all},
};

}  // namespace piggyback::sim::props::ladder
