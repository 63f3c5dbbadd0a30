#include "piggyback/content/runner.hpp"

#include <fmt/core.h>

#include "piggyback/content/tables.hpp"
#include "piggyback/sim/recorder.hpp"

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
    using What = sim::Deed::What;
    sim::Recorder recorder(seed, 0);
    for (sim::PlayerId id = 1; id <= players; ++id) {
        recorder.perform(dash->rules, {.what = What::name, .id = id, .name = fmt::format("Bot {}", id)});
        recorder.perform(dash->rules, {.what = What::cast, .id = id});
    }
    recorder.perform(dash->rules, {.what = What::begin});
    const sim::World& world = recorder.world();
    while (world.clock < steps && !world.cleared) {
        sim::Inputs inputs{};
        for (const sim::Player& player : world.players) inputs[player.id] = runner_keys(world, player.id);
        recorder.step(dash->rules, inputs);
    }
    return conclude(kDashId, dash, recorder.recording(), world);
}

}  // namespace piggyback::content
