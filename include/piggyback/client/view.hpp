// The world as it is to be drawn now, in its pixels, with y pointing up.
#pragma once

#include <memory>
#include <vector>

#include "piggyback/sim/world.hpp"

namespace piggyback::client {

struct Character {
    sim::PlayerId id = 0;
    double x = 0;
    double y = 0;
    sim::BodyId carrier = 0;
    bool facing_left = false;
    bool walking = false;
    bool airborne = false;
    bool rising = false;
    sim::Presence presence = sim::Presence::here;
    bool climbing = false;
    sim::PlayerId tether = 0;
    sim::BodyId checkpoint = 0;
    /// Dash's hazards do it no harm just now.
    bool safe = false;
    int team = 0;
    sim::Effects effects;
    /// The keys that it obeys.
    sim::Keys held = 0;
    sim::Length vy = 0;

    /// Its width and its height.
    double side() const { return sim::to_pixels(sim::side_of(effects.size)); }
};

struct Rect {
    double left = 0;
    double bottom = 0;
    double right = 0;
    double top = 0;
};

/// A prop.
struct Piece {
    /// In the level, as laid out for the present size of the party.
    const sim::Prop* prop = nullptr;
    sim::PropState state;
    Rect box;
    bool active = false;
    /// Steps until a prop that switches on and off by the clock next does so; 0 for any other.
    int steps_to_turn = 0;
    sim::PlayerId owner = 0;
    /// The ray of a beam that is on.
    Rect ray;
};

/// Dash's state at the next whole step.
struct Run {
    sim::Dash dash;
    /// How far the course has still to move by then.
    double lag = 0;
};

/// For what the rest of a view does not tell.
struct ModeWorlds {
    /// At the next whole step after the moment at which own characters are drawn, and how near that is, up to 1.
    sim::World present;
    double along = 1;
    /// A little earlier, with no guesses about anyone's keys. Scores are shown from this.
    sim::World settled;
};

struct View {
    /// In rising order of id.
    std::vector<Character> bodies;
    /// Players whose connection is lost, and whose seats are held.
    std::vector<Character> bubbles;
    /// One for each of the level's props, present or not.
    std::vector<Piece> pieces;
    sim::Step clock = 0;
    bool paused = false;
    bool cleared = false;
    std::optional<Run> run;
    /// Set for a mode that keeps a World::mode_state.
    std::shared_ptr<const ModeWorlds> worlds;
};

/// The world on the way from one step to the next; `along` is from 0 to 1.
View view_between(const sim::Level& level, const sim::World& from, const sim::World& to, double along);

// The name in 1.0.0.
using Body = Character;

}  // namespace piggyback::client
