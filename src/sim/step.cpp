#include "prop_table.hpp"
#include "rules.hpp"

namespace piggyback::sim {

void step(World& world, const Level& level, const Inputs& inputs) {
    const Mode& mode = mode_of(level);
    ++world.step;
    const bool all_in_bubbles = world.players.empty() && !world.bubbles.empty();
    if (world.paused || world.cleared || (mode.is_waiting != nullptr ? mode.is_waiting(world) : all_in_bubbles)) return;
    if (mode.step_copies != nullptr) return mode.step_copies(world, level, inputs);
    if (!holds(mode.is_free_play, world)) ++world.clock;
    Arena arena(world, level);
    if (mode.start_step != nullptr) mode.start_step(arena);
    read_keys(arena, inputs);
    run_machines(arena);
    arena.run<&PropRules::drift>();
    if (mode.before_move != nullptr) mode.before_move(arena);
    move_bodies(arena);
    if (mode.finish_step != nullptr) mode.finish_step(arena);
    world.cleared = holds(mode.is_over, world);
}

}  // namespace piggyback::sim
