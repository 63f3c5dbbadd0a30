// Whole levels over a poor link. Each machine has a pilot of its own, which sees only what that machine predicts.
#include <gtest/gtest.h>

#include <list>

#include "piggyback/content/plan.hpp"
#include "support/simulated_party.hpp"

namespace piggyback::tests {
namespace {

class CampaignOnline : public testing::TestWithParam<std::tuple<const char*, int>> {};

bool is_cleared(const char* id, int players, unsigned first_seed) {
    const std::string path = content::campaign_path(PIGGYBACK_BUILD_DIR "/share/piggyback/levels", id);
    SimulatedParty party({.level = std::make_shared<content::Level>(content::load_level(path))});
    std::vector<Machine*> machines;
    for (unsigned seed = first_seed; std::ssize(machines) < players; ++seed)
        machines.push_back(&party.add(native_login("Bot"), {.lag = 100ms, .loss = 0.05, .seed = seed}));
    party.run(2s);
    // Plans begin from the row in which a level starts its party.
    for (Machine* machine : machines) machine->propose(wire::Motion::restart);
    party.run(2s);

    std::list<content::Pilot> pilots;
    std::list<sim::Keys> keys;
    for (Machine* machine : machines) {
        const client::Client& client = *machine->client;
        content::Pilot& pilot = pilots.emplace_back(*client.showing().level.content, *client.confirmed_world());
        sim::Keys& next = keys.emplace_back();
        machine->fps = 100;
        machine->on_frame = [&](Machine& self) { next = pilot.steer(*self.client->predicted_world())[self.own()]; };
        machine->before_frame = [&](Machine& self) { party.set_keys(self, {next}); };
    }
    party.on_step = [](const sim::World& world) { EXPECT_TRUE(world.bubbles.empty()); };
    return party.run_until([&] { return party.world().cleared; }, 150s);
}

// The bots do not talk to each other, so one unlucky loss can leave them on different lines of the plan for good.
TEST_P(CampaignOnline, IsClearedAt100MsAnd5PercentLoss) {
    const auto [id, players] = GetParam();
    EXPECT_TRUE(is_cleared(id, players, 1) || is_cleared(id, players, 11));
}

INSTANTIATE_TEST_SUITE_P(, CampaignOnline,
                         testing::Combine(testing::Values("1-1", "1-3", "2-1", "2-4"), testing::Values(2, 8)));
INSTANTIATE_TEST_SUITE_P(Later, CampaignOnline,
                         testing::Combine(testing::Values("3-1", "3-2", "3-4", "4-1"), testing::Values(4)));

}  // namespace
}  // namespace piggyback::tests
