// The parts of a step, in the order in which they run, and what they share.
#pragma once

#include "arena.hpp"

namespace piggyback::sim {

/// For a jump that comes a little late, or a little early.
inline constexpr std::uint8_t kForgivenSteps = 10;

/// Jumps, ladders, floating, springs and updraughts: whatever sets a vertical speed.
void read_keys(Arena& arena, const Inputs& inputs);
/// Gates, bridges, lifts and platforms.
void run_machines(Arena& arena);
void move_bodies(Arena& arena);
void pull_ropes(Arena& arena);
/// Switches, coins and timers.
void sense(Arena& arena);
/// Keys, shields, doors, checkpoints and hazards.
void judge(Arena& arena);
/// In place of those three.
void run_dash(Arena& arena);

/// Nobody runs just now, but the last who did is in a bubble, or the first has yet to come.
bool awaits_runner(const World& world);
bool is_run_over(const World& world);
bool may_join_run(const World& world);
void shelter_on_return(Dash& dash, Player& player);
/// A graze does no harm.
bool is_hurt_by(const Player& player, const Box& hazard);

/// How far the body would go sideways in this step by walking, being blown or being pushed. Counts a crate's pushers.
Length sideways_drift(Arena& arena, const Body& body);
/// How far a gate, bridge, lift or platform can go.
Length path_length(const Prop& prop);
/// Whether a rope is stretched so far that the player cannot walk `way`, which is -1 or 1.
bool is_held_back(const Arena& arena, const Player& player, int way);

struct Ray {
    Box box;
    /// Who stops it, if a player does.
    PlayerId stopped_by = 0;
};
Ray cast_ray(const World& world, const Level& level, int prop);

/// Takes the player off the stage, so that nothing rests on it or is tied to it.
void withdraw(World& world, Player& player, Presence presence);
/// Puts the player at the first free spot in or above `area`, which is like Level::spawn. Returns false if none is.
bool put_at(World& world, const Level& level, Player& player, const Box& area);
Box return_area(const World& world, const Level& level, const Player& player);

}  // namespace piggyback::sim
