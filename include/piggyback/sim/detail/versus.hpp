// What all versus games share, as far as bots and views need it. docs/versus.md tells how they are played.
#pragma once

#include <cstdint>
#include <vector>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim::versus {

inline constexpr int kMostPlayers = 16;

/// In the warm-up the game runs, but nothing counts.
enum class Phase : std::uint8_t { warm_up, countdown, play, over };

/// The places in World::mode_state.
enum Slot : std::uint8_t {
    kSeedSlot,
    kPhaseSlot,
    /// Steps since the phase began, or since the warm-up last started afresh.
    kTimeSlot,
    /// The size of party for which the arena is laid out.
    kSizeSlot,
    /// Steps until the warm-up ends, ready or not.
    kWaitSlot,
    kFirstTeamSlot,
    kSecondTeamSlot,
    /// From here on, each game has its own.
    kFirstOwnSlot,
};

/// Player::team in a game without teams.
inline constexpr std::uint8_t kAlone = 3;

inline constexpr int kCountdownSteps = 3 * kStepsInSecond;
/// No round is decided sooner, and until then nobody loses their last heart.
inline constexpr int kShortestRound = 15 * kStepsInSecond;
/// The most that a tie for first place adds to a round.
inline constexpr int kOvertime = 10 * kStepsInSecond;

inline constexpr std::uint8_t kShoveRest = 90;
/// The first part of that, in which a shove hits.
inline constexpr std::uint8_t kLungeSteps = 16;
inline constexpr std::uint8_t kAcornRest = 250;

/// One game. A function that is null does nothing.
struct Rules {
    /// Steps of play until the whistle.
    int length = 0;
    /// Two teams play, and the scores are theirs.
    bool has_teams = false;
    /// A fall costs a heart, and the last with any wins. Otherwise it costs only time.
    bool has_hearts = false;
    bool has_shoves = true;
    /// How much of Player::score makes a point.
    int point = 1;
    /// How many of its own numbers it keeps.
    int state_size = 0;
    /// What an arena must have for it, whatever the size of the party. Every arena counts as having Kind::arena.
    Kind needs = Kind::arena;

    /// Called once the teams are drawn, before anyone is placed.
    void (*set_up)(World& world, const Level& level) = nullptr;
    /// Where that player starts and returns, as in Level::spawn. By default that is the spawn, or the team's half of
    /// it.
    Box (*start_area)(const World& world, const Level& level, const Player& player) = nullptr;
    /// As in Mode. They are not called during the countdown.
    void (*start_step)(Arena& arena) = nullptr;
    void (*before_move)(Arena& arena) = nullptr;
    void (*after_move)(Arena& arena) = nullptr;
    /// Whether it is over before the whistle.
    bool (*is_decided)(const World& world) = nullptr;
};

/// The level must be that of a versus game.
inline const Rules& rules_of(const Level& level) {
    return *mode_of(level).versus;
}

inline Phase phase_of(const World& world) {
    return static_cast<Phase>(world.mode_state[kPhaseSlot]);
}

/// The game's own clock, which stays at 0 during the countdown.
inline int time_of(const World& world) {
    return phase_of(world) == Phase::countdown ? 0 : world.mode_state[kTimeSlot];
}

inline int size_of(const World& world) {
    return world.mode_state[kSizeSlot];
}

/// The score that decides a player's place: their team's, if they have one.
int score_of(const World& world, const Player& player);
int team_score(const World& world, int team);
int team_size(const World& world, int team);
/// The way from a team's own side to the other's.
constexpr int forward_of(int team) {
    return team == 1 ? 1 : -1;
}

/// The same for the same arguments throughout a round, and different in its warm-up.
std::uint32_t roll(const World& world, int purpose, int index = 0);

/// The part of the map that is in play.
Box stage_of(const World& world, const Level& level);

/// A stretch that can be walked along.
struct Footing {
    Length left = 0;
    Length right = 0;
    Length top = 0;
    /// It can be jumped through from below.
    bool one_way = false;
};

/// All on the stage as it is now, the highest first.
std::vector<Footing> footings_of(const World& world, const Level& level);

/// Whoever is out for good, or came too late, rides a cloud and drops acorns on the others.
constexpr bool is_on_cloud(const Player& player) {
    return player.presence == Presence::out && player.return_in == 0;
}

/// The acorn that such a player has dropped. It is empty if there is none in the air.
Box acorn_of(const Player& player, const Box& stage);

constexpr bool is_lunging(const Player& player) {
    return player.presence == Presence::here && player.cooldown > kShoveRest - kLungeSteps;
}

/// The piglets under that one, the nearest first.
std::vector<const Player*> stack_under(const World& world, const Player& top);

}  // namespace piggyback::sim::versus
