#include "piggyback/content/runner.hpp"

#include "piggyback/content/detail/modes.hpp"
#include "piggyback/content/tables.hpp"

namespace piggyback::content {

sim::Keys runner_keys(const sim::World& world, sim::PlayerId id) {
    constexpr int kStepsToApex = sim::kJumpSpeed / sim::kGravity + 1;
    const sim::Player* player = world.find(id);
    if (player == nullptr || !world.dash || player->presence != sim::Presence::here) return 0;
    if (!player->supported) return player->vy > 0 ? player->held : 0;
    for (const sim::Thing& thing : sim::things_in_sight(*world.dash)) {
        const sim::Length ahead = thing.box.middle_x() - player->box().middle_x();
        const bool is_in_way = thing.is_hazard() && thing.box.shares_rows(player->box());
        if (is_in_way && ahead > 0 && ahead <= kStepsToApex * sim::dash_speed(world.dash->distance)) return sim::kJump;
    }
    return 0;
}

Played run_dash(const SharedLevel& dash, std::uint64_t seed, sim::Step steps, int players) {
    return play_with_bots(kDashId, dash, seed, steps, players);
}

}  // namespace piggyback::content
