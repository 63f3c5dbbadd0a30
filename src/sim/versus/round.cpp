// A round from its warm-up to its placings.
#include "versus/round.hpp"

#include <algorithm>

#include "piggyback/sim/detail/dice.hpp"
#include "piggyback/sim/detail/fields.hpp"

namespace piggyback::sim::versus {
namespace {

constexpr int kLongestWarmUp = 60 * kStepsInSecond;
/// What the others have left once half are ready.
constexpr int kLastCall = 15 * kStepsInSecond;
constexpr Length kStageWall = 4 * kBodySize;
constexpr Length kStageWallHeight = 100 * kBodySize;

void set_phase(World& world, Phase phase) {
    world.mode_state[kPhaseSlot] = static_cast<int>(phase);
}

/// Higher is better. With no hearts left, the score is how long they lasted.
std::pair<int, int> standing_of(const World& world, const Player& player) {
    return {player.hearts, score_of(world, player)};
}

/// A player who is alone is a side, and so is a team.
int sides_among(const World& world, auto counts) {
    int alone = 0;
    std::array<bool, kAlone> teams{};
    for (const Player& player : world.players) {
        if (player.team == 0 || !counts(player)) continue;
        if (player.team == kAlone) ++alone;
        if (player.team < kAlone) teams.at(player.team) = true;
    }
    return alone + static_cast<int>(std::ranges::count(teams, true));
}

bool is_tied_for_first(const World& world) {
    std::pair<int, int> best;
    for (const Player& player : world.players) {
        if (player.team != 0) best = std::max(best, standing_of(world, player));
    }
    return sides_among(world, [&](const Player& player) { return standing_of(world, player) == best; }) > 1;
}

bool is_finished(const World& world, const Rules& rules) {
    const int time = time_of(world);
    if (time < kShortestRound) return false;
    if (time >= rules.length) return time >= rules.length + kOvertime || !is_tied_for_first(world);
    if (rules.has_hearts) return sides_among(world, [](const Player& player) { return player.hearts > 0; }) < 2;
    return holds(rules.is_decided, world);
}

void fall_and_return(Arena& arena, const Rules& rules, const Box& stage) {
    World& world = arena.world;
    const bool is_final = phase_of(world) == Phase::play && time_of(world) >= kShortestRound;
    for (Player& player : world.players) {
        if (player.presence == Presence::here && (arena.hurt[player.id] || player.box().top < stage.bottom)) {
            withdraw(world, player, Presence::out);
            player.return_in = kStepsOut;
            if (player.hearts > (is_final ? 0 : 1) && --player.hearts == 0) player.score = time_of(world);
        } else if (player.return_in > 1) {
            --player.return_in;
        } else if (player.return_in == 1 && (player.team == 0 || (rules.has_hearts && player.hearts == 0))) {
            board_cloud(player, stage);
        } else if (player.return_in == 1 && bring_back(world, arena.level, player)) {
            player.return_in = 0;
        }
    }
}

void wait_until_ready(Arena& arena, const Rules& rules) {
    World& world = arena.world;
    for (Player& player : world.players) player.ready = player.ready || (arena.pressed[player.id] & kUp) != 0;
    const auto count = std::ssize(world.players);
    const auto ready = std::ranges::count(world.players, true, &Player::ready);
    std::int32_t& wait = world.mode_state[kWaitSlot];
    wait = count < 2            ? kLongestWarmUp
           : ready == count     ? 0
           : 2 * ready >= count ? std::min(wait - 1, kLastCall)
                                : wait - 1;
    if (wait <= 0) set_phase(world, Phase::countdown);
    if (wait <= 0 || time_of(world) >= rules.length || holds(rules.is_decided, world)) deal(world, arena.level);
}

}  // namespace

void begin_round(World& world, std::uint64_t seed) {
    world.mode_state[kSeedSlot] = static_cast<std::int32_t>(scramble(seed + 1) % fields::kLargestModeNumber);
    world.mode_state[kWaitSlot] = kLongestWarmUp;
}

void place_players(World& world, const Level& level, std::uint64_t /*seed*/) {
    deal(world, level);
}

std::size_t round_layout(const World& world) {
    return std::clamp(size_of(world), 2, kMostPlayers) - 2;
}

void start_round_step(Arena& arena) {
    const World& world = arena.world;
    const Box stage = stage_of(world, arena.level);
    const Box walls = stage.grown(kStageWall, kStageWallHeight);
    arena.add_wall({walls.left, walls.bottom, stage.left, walls.top});
    arena.add_wall({stage.right, walls.bottom, walls.right, walls.top});
    arena.shuffle_players(roll(world, kTieRoll, time_of(world)));
    // Down shoves.
    arena.allows_drops = false;
    if (phase_of(world) == Phase::countdown) {
        // So that no spring or fan gives anyone a start.
        arena.weightless = arena.numb.set();
    } else if (const auto start_step = rules_of(arena.level).start_step) {
        start_step(arena);
    }
}

void before_round_move(Arena& arena) {
    const Rules& rules = rules_of(arena.level);
    for (Player& player : arena.world.players) {
        if (player.cooldown > 0) --player.cooldown;
    }
    if (phase_of(arena.world) == Phase::countdown) return;
    if (rules.has_shoves) start_shoves(arena);
    if (rules.before_move != nullptr) rules.before_move(arena);
}

void finish_round_step(Arena& arena) {
    World& world = arena.world;
    const Rules& rules = rules_of(arena.level);
    std::int32_t& time = world.mode_state[kTimeSlot];
    if (phase_of(world) == Phase::countdown) {
        if (++time < kCountdownSteps) return;
        time = 0;
        return set_phase(world, Phase::play);
    }
    ++time;
    const Box stage = stage_of(world, arena.level);
    run_prop_rules(arena);
    land_shoves(arena);
    ride_clouds(arena, stage);
    if (rules.after_move != nullptr) rules.after_move(arena);
    fall_and_return(arena, rules, stage);
    if (phase_of(world) == Phase::warm_up) return wait_until_ready(arena, rules);
    if (is_finished(world, rules)) set_phase(world, Phase::over);
}

void rank_round(const World& world, Outcome& outcome) {
    std::erase_if(outcome.placings, [&](const Placing& placing) {
        return world.find(placing.player) == nullptr || world.find(placing.player)->team == 0;
    });
    int alone = 0;
    for (Placing& placing : outcome.placings) {
        const Player& player = *world.find(placing.player);
        placing.team = player.team == kAlone ? ++alone : player.team;
        placing.place = 1 + sides_among(world, [&](const Player& other) {
                            return standing_of(world, other) > standing_of(world, player);
                        });
    }
}

void admit(World& world, const Level& level, Player& newcomer) {
    if (phase_of(world) < Phase::play) return deal(world, level);
    const Box stage = stage_of(world, level);
    newcomer.x = stage.middle_x();
    board_cloud(newcomer, stage);
}

void close_ranks(World& world, const Level& level) {
    if (phase_of(world) < Phase::play) {
        if (world.players.size() < 2) set_phase(world, Phase::warm_up);
        deal(world, level);
    } else if (sides_among(world, [](const Player& /*player*/) { return true; }) < 2) {
        set_phase(world, Phase::over);
        world.cleared = true;
    }
}

bool is_round_corrupt(const World& world, const Level& /*level*/) {
    const std::vector<std::int32_t>& state = world.mode_state;
    return state[kPhaseSlot] < 0 || state[kPhaseSlot] > static_cast<int>(Phase::over) || state[kTimeSlot] < 0 ||
           state[kSizeSlot] < 2 || state[kSizeSlot] > kMostPlayers;
}

}  // namespace piggyback::sim::versus
