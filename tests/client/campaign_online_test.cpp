// Whole levels over a poor link. Each bot steers by what its own machine predicts. Like people in one room, the bots
// tell each other only when they are done with a line of the plan, and in which order they stand.
#include <gtest/gtest.h>

#include <map>

#include "content/plan/runner.hpp"
#include "support/simulated_party.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

class CampaignOnline : public testing::TestWithParam<std::tuple<std::string, int>> {};

void expect_cleared_online(const std::shared_ptr<content::Level>& level, int players, unsigned first_seed) {
    SimulatedParty party({.level = level});
    std::vector<Machine*> machines;
    for (unsigned seed = first_seed; std::ssize(machines) < players; ++seed)
        machines.push_back(&party.add(native_login("Bot"), {.lag = 100ms, .loss = 0.05, .seed = seed}));
    party.run(2s);
    // Plans begin from the row in which a level starts its party.
    for (Machine* machine : machines) machine->propose(wire::Motion::restart);
    party.run(2s);

    sim::Inputs keys{};
    std::map<sim::PlayerId, const client::Client*> clients;
    for (Machine* machine : machines) {
        clients[machine->own()] = machine->client.get();
        machine->fps = 100;
        machine->before_frame = [&](Machine& self) { party.set_keys(self, {keys[self.own()]}); };
    }
    const auto predicted = [&](sim::PlayerId id) -> const sim::World& { return *clients.at(id)->predicted_world(); };
    // All draw their frames at the same instants, and this one last.
    Machine& last = *machines.back();
    content::PlanRunner plan(*last.client->showing().level.content, *last.client->confirmed_world());
    last.on_frame = [&](Machine& self) { keys = plan.steer({predicted, *self.client->confirmed_world()}); };
    party.on_step = [](const sim::World& world) { EXPECT_TRUE(world.bubbles.empty()); };
    EXPECT_TRUE(party.run_until([&] { return party.world().cleared; }, 150s))
        << "seeds from " << first_seed << ", line " << plan.line() << ": " << plan.describe(party.world());
}

TEST_P(CampaignOnline, IsClearedAt100MsAnd5PercentLoss) {
    const auto [id, players] = GetParam();
    const std::string path = content::campaign_path(PIGGYBACK_BUILD_DIR "/share/piggyback/levels", id);
    const auto level = std::make_shared<content::Level>(content::load_level(path));
    for (int run = 0; run < sweep_size(1, 20); ++run) expect_cleared_online(level, players, 10 * run + 1);
}

INSTANTIATE_TEST_SUITE_P(, CampaignOnline,
                         testing::Combine(testing::Values("1-1", "1-3", "2-1", "2-4"), testing::Values(2, 8)));
INSTANTIATE_TEST_SUITE_P(Later, CampaignOnline,
                         testing::Combine(testing::Values("3-1", "3-2", "3-4", "4-1"), testing::Values(4)));

}  // namespace
}  // namespace piggyback::tests
