// What the versus games in src/modes are written with.
#pragma once

#include <vector>

#include "piggyback/sim/detail/versus.hpp"
#include "rules.hpp"

namespace piggyback::sim::versus {

/// Purposes for `roll`. A game numbers its own from the last.
enum Purpose : std::uint8_t { kOrderRoll, kTieRoll, kReturnRoll, kFirstOwnRoll };

// The hooks of every game's Mode.
void begin_round(World& world, std::uint64_t seed);
void place_players(World& world, const Level& level, std::uint64_t seed);
std::size_t round_layout(const World& world);
void start_round_step(Arena& arena);
void before_round_move(Arena& arena);
void finish_round_step(Arena& arena);
void rank_round(const World& world, Outcome& outcome);
void admit(World& world, const Level& level, Player& newcomer);
void close_ranks(World& world, const Level& level);
bool is_round_corrupt(const World& world, const Level& level);

/// `rules` must be a constant.
constexpr Mode game_mode(std::string_view name, const Rules& rules) {
    return {.name = name,
            .listed_as = "versus",
            .since = 2,
            .most_players = kMostPlayers,
            .least_players = 2,
            .state_size = kFirstOwnSlot + rules.state_size,
            .results_steps = 9 * kStepsInSecond,
            .snapshot_rate = 7000,
            .versus = &rules,
            .begin = begin_round,
            .place = place_players,
            .layout = round_layout,
            .start_step = start_round_step,
            .before_move = before_round_move,
            .finish_step = finish_round_step,
            .is_over = [](const World& world) { return phase_of(world) == Phase::over; },
            .rank = rank_round,
            .is_closed = [](const World& world) { return phase_of(world) >= Phase::play; },
            .after_join = admit,
            .after_leave = close_ranks,
            .is_corrupt = is_round_corrupt};
}

/// Starts afresh, for those who are there now: the arena, the teams, the scores and everyone's place.
void deal(World& world, const Level& level);
/// All who take part, in the order that the seed gave them.
std::vector<Player*> drawn_order(World& world);
/// Puts them all back at their start.
void line_up(World& world, const Level& level);
/// Puts one back somewhere in its start area. Returns false if there was no room.
bool bring_back(World& world, const Level& level, Player& player);

inline void add_team_score(World& world, int team, int points) {
    world.mode_state[team == 1 ? kFirstTeamSlot : kSecondTeamSlot] += points;
}

/// Sends a player flying, who can then do nothing for `steps`.
void knock(const Body& body, Length vx, std::uint8_t steps);
void start_shoves(Arena& arena);
void land_shoves(Arena& arena);

void board_cloud(Player& player, const Box& stage);
void ride_clouds(Arena& arena, const Box& stage);

}  // namespace piggyback::sim::versus
