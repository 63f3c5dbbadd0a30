#include "rules.hpp"

namespace piggyback::sim {

void step(World& world, const Level& level, const Inputs& inputs) {
    ++world.step;
    if (world.paused || world.cleared) return;
    if (world.dash ? awaits_runner(world) : world.players.empty() && !world.bubbles.empty()) return;
    if (world.dash || !world.props.empty()) ++world.clock;
    Arena arena(world, level);
    read_keys(arena, inputs);
    run_machines(arena);
    move_bodies(arena);
    if (world.dash) return run_dash(arena);
    pull_ropes(arena);
    sense(arena);
    judge(arena);
}

}  // namespace piggyback::sim
