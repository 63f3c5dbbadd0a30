// Who is put out by a hazard or a pit, who returns, and who goes through the door.
#include "prop_table.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kGraze = 6 * kPixel;

void update_presence(const Arena& arena, Player& player) {
    World& world = arena.world;
    const bool wants_in = (player.held & kUp) != 0;
    if (player.presence == Presence::out) {
        if (player.return_in > 0) --player.return_in;
        if (player.return_in == 0) put_at(world, arena.level, player, return_area(world, arena.level, player));
    } else if (player.presence == Presence::indoors) {
        const bool wants_out = !wants_in && (arena.pressed[player.id] & (kDown | kJump)) != 0;
        if (wants_out) put_at(world, arena.level, player, {player.x, player.y, player.x, player.y});
    } else if (arena.hurt[player.id]) {
        withdraw(world, player, Presence::out);
        player.return_in = kStepsOut;
    } else if (wants_in && arena.at_open_door[player.id]) {
        withdraw(world, player, Presence::indoors);
    }
}

}  // namespace

bool moves_itself(const Player& player) {
    return (direction(player.held) != 0 && player.effects.glide == 0) || (player.leap == Leap::held && player.vy > 0);
}

bool is_hurt_by(const Player& player, const Box& hazard) {
    return player.box().grown(-kGraze, -kGraze).overlaps(hazard);
}

void run_prop_rules(Arena& arena) {
    end_glides(arena);
    arena.run<&PropRules::constrain>();
    arena.run<&PropRules::sense>();
    arena.run<&PropRules::react>();
    arena.run<&PropRules::hurt>();
    arena.hurt &= ~arena.immune;
    const Box& view = arena.level.view;
    arena.mark(arena.hurt, [&](const Player& player) {
        return player.effects.flipped ? player.y > view.top : player.box().top < view.bottom;
    });
}

void run_props(Arena& arena) {
    run_prop_rules(arena);
    for (Player& player : arena.world.players) update_presence(arena, player);
}

}  // namespace piggyback::sim
