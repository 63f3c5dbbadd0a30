// The parts of a step, in the order in which they run, and what they share.
#pragma once

#include "arena.hpp"
#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim {

/// For a jump that comes a little late, or a little early.
inline constexpr std::uint8_t kForgivenSteps = 10;

/// Whatever sets a speed: the keys, and props such as ladders and springs.
void read_keys(Arena& arena, const Inputs& inputs);
/// Every prop that has a path.
void run_machines(Arena& arena);
/// Moves whatever glides; and once it has moved, stops what has landed or hit something.
void glide_on(Arena& arena);
void end_glides(Arena& arena);
bool is_on_ice(const Arena& arena, const Body& body);
void move_bodies(Arena& arena);
/// What props do once the bodies have moved. That fills in Arena::hurt.
void run_prop_rules(Arena& arena);
/// For a mode's `finish_step`: that, and who is then out, back or indoors.
void run_props(Arena& arena);

/// -1 for down, 1 for up, 0 for neither or both.
int upward(Keys keys);
/// The same for that player, to whom down is up while flipped.
int away_from_floor(const Player& player, Keys keys);
/// Sends the body off whatever it stands on.
void lift_off(const Body& body, Length vy);
/// One step along its path. It waits for as long as a body cannot be shoved aside, so nothing is ever crushed.
void drive(Arena& arena, int index, bool outward, Length least_speed = 0);
/// Calls one of a mode's optional predicates. One that the mode leaves null counts as false.
template <typename... Arguments>
bool holds(bool (*question)(const Arguments&...), const Arguments&... arguments) {
    return question != nullptr && question(arguments...);
}

/// Whether it walks or jumps. Being carried is not moving.
bool moves_itself(const Player& player);
/// Whether the hazard overlaps the player by more than a graze.
bool is_hurt_by(const Player& player, const Box& hazard);

/// Rounded down, by Newton's method. `above` is any number that is known to be no less.
constexpr std::int64_t square_root(std::int64_t square, std::int64_t above = std::int64_t{1} << 31) {
    while (above * above > square) above = (above + square / above) / 2;
    return above;
}

/// How far a gate, bridge, lift or platform can go.
Length path_length(const Prop& prop);

struct Ray {
    Box box;
    /// Who stops it, if a player does.
    PlayerId stopped_by = 0;
};
/// Where a beam would shine if nothing stopped it.
Box unstopped_ray(const Prop& beam, const Level& level);
Ray cast_ray(const World& world, const Level& level, int prop);

/// As the public `begin`, with the `x` that Mode::place takes.
World begin_with(const Level& level, std::span<const Player> cast, std::uint64_t seed);
/// Puts the player inside that wagon.
void put_aboard(World& world, Player& player, BodyId wagon);
/// Takes the player out of play, so that nothing rests on it or is tied to it.
void withdraw(World& world, Player& player, Presence presence);
/// Puts the player at the first free spot in or above `area`, which is like Level::spawn. Returns false if none is.
bool put_at(World& world, const Level& level, Player& player, const Box& area);
Box return_area(const World& world, const Level& level, const Player& player);
void add_at_checkpoint(World& world, const Level& level, Player& player);
/// In a level with legs: beside or on the hindmost of the others. Returns false if there is nobody, or no room.
bool put_with_party(World& world, const Level& level, Player& newcomer);
/// In such a level: all the others are past a later checkpoint, or have a shut gate between them and that player.
bool is_left_behind(const World& world, const Level& level, const Player& player);
/// Whether `box` is clear of everything solid but `self`.
bool is_vacant(const World& world, const Level& level, const Box& box, BodyId self);

}  // namespace piggyback::sim
