// A way to play. Each is a folder in src/modes, and a row in src/modes/modes.def.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

class Arena;

namespace versus {
struct Rules;
}

struct Placing {
    PlayerId player = 0;
    /// 1 is best. Ties and team-mates share a place.
    int place = 1;
    /// From 1. In a mode without teams, each player is a team of one.
    int team = 1;

    bool operator==(const Placing&) const = default;
};

struct Outcome {
    /// In rising order of id, with those in bubbles.
    std::vector<Placing> placings;
    /// For the high scores of a mode that `is_scored`. Stages count from 1.
    Score score = 0;
    int stage = 1;
};

/// The server, the client and replays go by these fields, and never by the name. A function that is null does nothing.
struct Mode {
    /// How flags, playlists, maps and replays refer to it.
    std::string_view name;
    /// What the list of parties calls it; empty to use `name`.
    std::string_view listed_as;
    /// The version of the rules that brought it.
    int since = 1;
    /// Players beyond this many watch, and take turns to play.
    int most_players = kMaxPlayers;
    /// With fewer, bots make up the number; or if it has none that can, it is not played.
    int least_players = 1;
    /// Its level's files and its recording are sent to everyone. Without this, nobody can pause or restart it either.
    bool is_recorded = true;
    /// A run goes to the high scores wherever it stops, and the party is given time to read its results.
    bool is_scored = false;
    /// The party can vote to rewind it, and an edit of its level does not start it again.
    bool can_rewind = false;
    /// Someone who is alone gets a second character.
    bool needs_partner = false;
    /// The world is paused for a moment at the start, so that players can get ready.
    bool counts_down = false;
    /// How many numbers it keeps in World::mode_state.
    int state_size = 0;
    /// For how many steps its end is shown before the party goes on.
    int results_steps = 5 * kStepsInSecond;
    /// The most bytes a second that a client gets in snapshots, with their headers; 0 for no limit.
    int snapshot_rate = 0;
    /// Set for a versus game.
    const versus::Rules* versus = nullptr;

    /// Called before the players are placed.
    void (*begin)(World& world, std::uint64_t seed) = nullptr;
    /// Places the players, who arrive as out, instead of in a row at the spawn. Those with the same `x` share a screen.
    void (*place)(World& world, const Level& level, std::uint64_t seed) = nullptr;
    /// Which of Level::mode_layouts is in use.
    std::size_t (*layout)(const World& world) = nullptr;
    /// While this holds the clock stands still, and newcomers appear at a random spot.
    bool (*is_free_play)(const World& world) = nullptr;
    /// While this holds, steps change nothing. By default that is while everyone is in a bubble.
    bool (*is_waiting)(const World& world) = nullptr;
    /// What it adds to a step: before the keys are read, before the bodies move, and once they have.
    void (*start_step)(Arena& arena) = nullptr;
    void (*before_move)(Arena& arena) = nullptr;
    void (*finish_step)(Arena& arena) = nullptr;
    /// Asked after each step.
    bool (*is_over)(const World& world) = nullptr;
    /// Fills in the outcome, which arrives with everyone in one team and in first place.
    void (*rank)(const World& world, Outcome& outcome) = nullptr;

    /// Whether a player has come as far as the goal, and can only wait there for the others.
    bool (*is_at_goal)(const World& world, const Level& level, const Player& player) = nullptr;

    /// While this holds, newcomers start as out.
    bool (*is_closed)(const World& world) = nullptr;
    void (*after_join)(World& world, const Level& level, Player& newcomer) = nullptr;
    void (*after_leave)(World& world, const Level& level) = nullptr;
    /// Called when a player has reconnected and come out of a bubble.
    void (*after_return)(World& world, Player& player) = nullptr;

    /// For a mode in which everyone runs to the right: how far the ground goes by in the next step.
    Length (*scroll_speed)(const World& world) = nullptr;
    /// These two are for a mode that is played in copies of Level::original. The first takes the place of all that a
    /// step does to bodies and props. The second has `change` done in that player's copy.
    void (*step_copies)(World& world, const Level& level, const Inputs& inputs) = nullptr;
    void (*in_copy)(World& world, const Level& level, PlayerId id,
                    void (*change)(World& copy, const Level& original, PlayerId id)) = nullptr;
    /// Whether a world that came from elsewhere has a state that would not be safe to step.
    bool (*is_corrupt)(const World& world, const Level& level) = nullptr;
};

/// Every mode, in the order of modes.def.
std::span<const Mode* const> all_modes();
/// The mode of that name, or null.
const Mode* find_mode(std::string_view name);
const Mode& mode_of(const Level& level);

/// The level's props, as they are laid out for that world.
const std::vector<Prop>& layout_of(const World& world, const Level& level);

/// How it would end now. It is final once World::cleared is set.
Outcome outcome_of(const World& world, const Level& level);
/// How far the ground goes by in the next step; 0 while the world is paused or over, or if the mode does not scroll.
Length scroll_speed(const World& world, const Level& level);

}  // namespace piggyback::sim
