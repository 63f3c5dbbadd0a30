// At each whistle a team scores the storey of its highest piglet. Anyone's head will do.
#include <algorithm>

#include "mode_table.hpp"
#include "tower/state.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::tower {
namespace {

using namespace versus;

/// The slot for the team that was last the taller in this turn, or 0.
constexpr int kLastTaller = kFirstOwnSlot;
constexpr Length kGust = 9 * kPixel;
constexpr std::uint8_t kBlownSteps = 60;

int storey_of(const World& world, const Player* player) {
    return player != nullptr ? 1 + static_cast<int>(stack_under(world, *player).size()) : 0;
}

void take_turn(Arena& arena) {
    World& world = arena.world;
    const int time = time_of(world);
    const int lead = storey_of(world, top_of(world, 1)) - storey_of(world, top_of(world, 2));
    if (lead != 0 && time % kTurn <= kWhistleAt) world.mode_state[kLastTaller] = lead > 0 ? 1 : 2;
    if (time % kTurn == kWhistleAt) {
        for (const int team : {1, 2}) add_team_score(world, team, points_for(world, team));
    }
    if (time % kTurn != 0) return;
    world.mode_state[kLastTaller] = 0;
    std::vector<std::pair<const Body*, Length>> blows;
    for (const Body& body : arena.players()) {
        // Each storey flies the other way than the one below, or a tower could land whole.
        const std::vector<const Player*> under = stack_under(world, *body.player);
        const std::uint32_t dice = roll(world, kFirstOwnRoll, time + (under.empty() ? body.id : under.back()->id));
        const Length speed = kGust / 2 + static_cast<Length>(dice / 2 % (kGust / 2));
        blows.emplace_back(&body, (dice + under.size()) % 2 == 0 ? speed : -speed);
    }
    for (const auto& [body, speed] : blows) knock(*body, speed, kBlownSteps);
}

/// The towers stand still while they are measured.
void hold_still(Arena& arena) {
    if (time_of(arena.world) % kTurn >= kWhistleAt) arena.numb.set();
}

constexpr Rules kRules{
    .length = (kTurns - 1) * kTurn + kWhistleAt,
    .has_teams = true,
    .state_size = 1,
    .start_step = hold_still,
    .after_move = take_turn,
};

}  // namespace

const Player* top_of(const World& world, int team) {
    const Player* top = nullptr;
    for (const Player& player : world.players) {
        const bool plays = player.team == team && player.presence == Presence::here;
        if (plays && storey_of(world, &player) > storey_of(world, top)) top = &player;
    }
    return top;
}

int points_for(const World& world, int team) {
    const int own = team_size(world, team);
    const int storey = std::min(storey_of(world, top_of(world, team)), own + 1);
    const bool is_level = storey == storey_of(world, top_of(world, 3 - team));
    if (own >= team_size(world, 3 - team)) return storey + (is_level && world.mode_state[kLastTaller] == team ? 1 : 0);
    // Measured with bots: one against two needs no help, as two who stack are easily toppled.
    return storey + (own > 1 && time_of(world) >= kTurn ? 1 : 0);
}

constinit const Mode kMode = game_mode("tower", kRules);

}  // namespace piggyback::sim::modes::tower
