// Whole levels over a poor link. Each bot steers by what its own machine predicts. Like people in one room, the bots
// tell each other only when they are done with a line of the plan, and in which order they stand.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "content/plan/runner.hpp"
#include "piggyback/content/detail/trials.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "support/simulated_party.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

constexpr const char* kCampaignFolder = PIGGYBACK_BUILD_DIR "/share/piggyback/levels";

class OnlineBots {
public:
    OnlineBots(const content::SharedLevel& level, int players, unsigned first_seed) : party_({.level = level}) {
        for (unsigned seed = first_seed; std::ssize(machines_) < players; ++seed)
            machines_.push_back(&party_.add(native_login("Bot"), {.lag = 100ms, .loss = 0.05, .seed = seed}));
        party_.run(2s);
        for (Machine* machine : machines_) {
            clients_[machine->own()] = machine->client.get();
            machine->fps = 100;
            machine->before_frame = [this](Machine& self) { party_.set_keys(self, {keys_[self.own()]}); };
        }
        party_.on_step = [](const sim::World& world) { EXPECT_TRUE(world.bubbles.empty()); };
    }

    /// As a party does, they vote to try a leg again that has gone wrong. Returns how often, or -1 if they gave up.
    int clear() {
        std::map<int, int> retries;
        while (!attempt()) {
            const client::Client& client = *machines_.back()->client;
            if (++retries[sim::leg_of(*client.confirmed_world(), client.showing().level.content->rules)] >
                content::kMostRetries)
                return -1;
        }
        return std::accumulate(retries.begin(), retries.end(), 0,
                               [](int sum, const auto& entry) { return sum + entry.second; });
    }

    std::string trouble;

private:
    bool attempt() {
        keys_ = {};
        for (Machine* machine : machines_) machine->propose(wire::Motion::retry);
        party_.run(1s);
        // All draw their frames at the same instants, and this one last.
        Machine& last = *machines_.back();
        content::PlanRunner plan(*last.client->showing().level.content, *last.client->confirmed_world());
        const content::Views views{
            [this](sim::PlayerId id) -> const sim::World& { return *clients_.at(id)->predicted_world(); },
            [this](sim::PlayerId id) -> const sim::World& { return *clients_.at(id)->confirmed_world(); }};
        last.on_frame = [&](Machine& /*self*/) { keys_ = plan.steer(views); };
        const auto is_out = [&] {
            return std::ranges::count(last.client->confirmed_world()->players, sim::Presence::out,
                                      &sim::Player::presence) > 0;
        };
        for (int line = -1; std::exchange(line, plan.line()) != plan.line() && !party_.world().cleared && !is_out();)
            party_.run_until([&] { return plan.line() != line || party_.world().cleared || is_out(); }, 40s);
        last.on_frame = nullptr;
        trouble = fmt::format("line {}: {}", plan.line(), plan.describe(party_.world()));
        return party_.world().cleared;
    }

    SimulatedParty party_;
    std::vector<Machine*> machines_;
    std::map<sim::PlayerId, const client::Client*> clients_;
    sim::Inputs keys_{};
};

class CampaignOnline : public testing::TestWithParam<std::string> {};

/// The usual run plays each level with two, and every eighth with eight too.
TEST_P(CampaignOnline, IsClearedAt100MsAnd5PercentLoss) {
    const auto level =
        std::make_shared<content::Level>(content::load_level(content::campaign_path(kCampaignFolder, GetParam())));
    const bool is_sampled = GetParam().ends_with('1') && std::stoi(GetParam()) % 2 == 1;
    for (const int players : {2, 4, 8}) {
        for (int run = 0; run < sweep_size(players == 2 || (players == 8 && is_sampled) ? 1 : 0, 1); ++run) {
            OnlineBots bots(level, players, 10 * run + 1);
            const int retries = bots.clear();
            EXPECT_GE(retries, 0) << players << " players, " << bots.trouble;
            fmt::print("{}, {} players: {} retries\n", GetParam(), players, retries);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(, CampaignOnline, testing::ValuesIn(content::campaign_ids(kCampaignFolder)));

}  // namespace
}  // namespace piggyback::tests
