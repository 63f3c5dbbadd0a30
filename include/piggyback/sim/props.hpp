// The things in a level other than its ground. docs/levels.md says what each kind does.
#pragma once

#include <cstdint>
#include <vector>

#include "piggyback/sim/effects.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

/// The numbers never change, and their order means nothing.
enum class Kind : std::uint8_t {
    key,
    shield,
    door,
    checkpoint,
    /// A switch.
    plate,
    coin,
    timer,
    gate,
    bridge,
    lift,
    platform,
    block,
    crate,
    spring,
    fan,
    ladder,
    /// A floating zone.
    pool,
    rope,
    spikes,
    beam,
    /// Red light, green light.
    light,
    slab,
    arena,
    spot,
    raft,
    stool,
    board,
    ball,
    tip,
    truffle,
    toss,
    potion,
    pan,
    wagon,
    egg,
    nest,
    ice,
    belt,
    snowball,
    dark,
    lantern,
    lamp,
    glimmer,
    stone,
    jinx,
    flip,
};

enum class Side : std::uint8_t { left, right, up, down };
enum class Latch : std::uint8_t { hold, toggle, once };
/// What a tip shows.
enum class Lesson : std::uint8_t {
    run,
    jump,
    ride,
    climb,
    door,
    hand_over,
    swap,
    toss,
    toss_up,
    board,
    petrify,
    flip,
    dig,
    head
};
/// How a jinx shares out the keys.
enum class Sharing : std::uint8_t { swap, lend_jump, all_jump, split_jump, split_ways };
/// Which way a flip makes players fall.
enum class Pull : std::uint8_t { up, down, by_key };

inline constexpr int kMostProps = 512;
/// Nothing moves further than this in a step.
inline constexpr Length kTopSpeed = 20 * kPixel;

/// What never changes about a prop, for one size of party. Times are in steps.
struct Prop {
    Kind kind = Kind::block;
    /// Some props are there only for some sizes of party.
    bool present = true;
    /// Where it starts; for a gate or a bridge, at its full length.
    Box box;
    /// The way a gate withdraws, a bridge grows, a fan blows, a beam shines, or spikes point.
    Side facing = Side::up;
    /// Pushers of a crate, riders of a lift, or bodies on a switch.
    int need = 1;
    /// Only this player can push the crate or press the switch; 0 is anyone. Players count from 1, and a number beyond
    /// the last wraps round.
    int owner = 0;
    Latch latch = Latch::hold;
    bool one_way = false;
    /// From the start of a lift's or a platform's path to its end.
    Length travel_x = 0;
    Length travel_y = 0;
    /// Distance per step: of a gate, bridge, lift, platform or wind, or of what a spring launches.
    Length speed = 0;
    Length rope_length = 0;
    /// How long a timer runs, a hold switch lingers, or a platform rests at each end.
    int duration = 0;

    /// The switches, coins and timers that are wired to it, and how many of them must be on.
    std::vector<int> sources;
    int signals = 1;
    bool inverted = false;
    /// With both above 0 it switches on and off by the clock, starting `phase` steps into its time on.
    int time_on = 0;
    int time_off = 0;
    int phase = 0;
    /// How long a slab stays away; 0 for ever.
    int time_gone = 0;
    /// Its `owner` counts only among the players of this team. It is 0 where there are no teams.
    int team = 0;
    /// The leg that it is part of, from 0. A checkpoint is part of the one that it starts, or is in.
    int leg = 0;
    /// A checkpoint that starts a leg: with 0 for all of the party, and otherwise for so many.
    bool cuts = true;
    int takes = 0;
    /// The legs after its own and before this one start with a crate on the leader's head.
    int carried_until = 0;
    Lesson lesson = Lesson::run;

    /// The heaviest that a fan moves.
    int bears = 1;
    /// The sideways speed of what is thrown, or of an egg.
    Length lob = 0;
    /// How far a light reaches, a pan goes up and down, or the party gets ahead of a snowball before it rolls.
    Length range = 0;
    /// How many may have a potion's size, or be flipped, at once; 0 for any number.
    int most = 0;
    Size size = Size::usual;
    Sharing sharing = Sharing::swap;
    Pull pull = Pull::up;
    /// Pans with the same number hang on one rope. One sinks by `sink` for each weight more, counting its own `load`.
    int pair = 0;
    int load = 0;
    Length sink = 0;
    /// The speed of a wagon's jump, or the fastest that a see-saw flings; 0 for a pan.
    Length fling = 0;
    /// Whoever is thrown must be caught; an egg must go from one head to another.
    bool is_strict = false;
    /// A wagon flies.
    bool floats = false;
    /// A belt runs backward while it does not work; a glimmer is there only in the dark.
    bool is_contrary = false;
};

/// What changes about a prop. All is 0 at the start of a level.
struct PropState {
    /// How far a crate is from its start.
    Length x = 0;
    Length y = 0;
    Length vy = 0;
    /// What a crate rests on, or who has a key or a shield.
    BodyId carrier = 0;
    /// How far a gate has withdrawn, a bridge has grown, or a lift or a platform has gone along its path. For a
    /// crate or an egg, its sideways speed.
    Length progress = 0;
    /// Counts down: a timer's time, a switch's lingering, a platform's rest, a spring's recoil.
    std::int32_t countdown = 0;
    /// Pushers, riders, bodies on a switch, or a timer's coins.
    std::int32_t count = 0;
    /// A switch is on, a coin taken, a timer won, a door open, a key used, or a platform on its way back.
    bool on = false;

    bool operator==(const PropState&) const = default;
};

/// Where it is now. A gate or a bridge may have no length left.
Box box_of(const Prop& prop, const PropState& state);
/// Steps until a prop that switches on and off by the clock next does so; 0 for any other.
int steps_to_turn(const Prop& prop, Step clock);

}  // namespace piggyback::sim
