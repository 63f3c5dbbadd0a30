// Each game between bots that see only their own clients, and a cup through a change of host.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "gathering.hpp"
#include "piggyback/client/detail/remote_rival.hpp"
#include "support/simulated_party.hpp"
#include "support/sweep.hpp"
#include "support/versus.hpp"

namespace piggyback::tests {
namespace {

class OnlineSweep : public testing::TestWithParam<std::string> {
protected:
    Machine& add_rival(SimulatedParty& party, std::uint32_t seed, const client::Impairment& link) {
        Machine& machine = party.add(native_login("Bot"), link);
        machine.on_frame = [&party, rival = client::RemoteRival(seed)](Machine& self) mutable {
            party.set_keys(self, {rival.keys(*self.client, content::kUsualSkill).value_or(0)});
        };
        return machine;
    }

    content::SharedLevel arena(int seed) const { return game_level(GetParam() + "-" + std::to_string(1 + seed % 3)); }
};

/// It prints the mean places, which docs/versus.md reports from the full sweep.
TEST_P(OnlineSweep, EndsAlikeForASeatAt100MsAnd5PercentLoss) {
    const int rounds = sweep_size(1, 120);
    double lagging = 0;
    double others = 0;
    for (int seed = 1; seed <= rounds; ++seed) {
        const content::SharedLevel level = arena(seed);
        SimulatedParty party({.level = level, .random = std::mt19937_64(seed)});
        const client::Impairment poor{.lag = 100ms, .loss = 0.05, .seed = static_cast<std::uint32_t>(seed)};
        Machine& slow = add_rival(party, 100 * seed, poor);
        for (int other = 1; other < 4; ++other) add_rival(party, 100 * seed + 10 * other, {});
        party.on_step = [&](const sim::World& world) { ASSERT_TRUE(world.cleared || !slow.client->view().cleared); };
        ASSERT_TRUE(party.run_until([&] { return slow.client->view().cleared; }, 125s));
        party.run(1s);
        const std::vector<int> places = places_in(party.world(), *level);
        ASSERT_THAT(places, testing::SizeIs(4));
        EXPECT_EQ(places_in(content::verify(slow.client->poll_played().at(0).replay).world, *level), places);
        for (sim::PlayerId id = 1; id <= 4; ++id) (id == slow.own() ? lagging : others) += places[id - 1];
    }
    fmt::print("{}: mean place {:.2f} with lag, {:.2f} without\n", GetParam(), lagging / rounds, others / rounds / 3);
}

TEST_P(OnlineSweep, SendsEachOfSixteenUnder10KilobytesASecond) {
    SimulatedParty party({.level = arena(0)});
    const Machine& machine = add_rival(party, 1, {});
    party.run(300ms);
    // One of them is there already.
    for (int added = 0; added < 14; ++added) machine.client->request(wire::BotRequest{0, 3});
    party.run(5s);
    ASSERT_THAT(party.playing(), testing::SizeIs(16));
    const std::size_t before = machine.client->link().bytes_down;
    party.run(10s);
    EXPECT_LT(machine.client->link().bytes_down - before, 10U * 10'000);
}

INSTANTIATE_TEST_SUITE_P(, OnlineSweep, testing::ValuesIn(game_ids()), [](const auto& test) { return test.param; });

class CupParty : public Gathering {
protected:
    CupParty() : Gathering({.campaign = versus_source(), .first_id = "cup-short"}) {}
};

TEST_F(CupParty, GoesOnWithItsStandingsBotsAndRoundWhenTheHostIsKilled) {
    gather(3);
    games[0]->visit->request(wire::BotRequest{0, 3});
    client::Client& guest = games[2]->client();
    const auto play_until = [&](const std::function<bool()>& has_happened) {
        return lan.run_until(
            [&] {
                for (Process* game : games) game->keys = {lan.now() / 200ms % 2 == 0 ? sim::kUp : sim::Keys{}};
                return has_happened();
            },
            130s);
    };
    const auto is_in_play = [&] { return sim::versus::phase_of(*guest.confirmed_world()) == sim::versus::Phase::play; };
    ASSERT_TRUE(
        play_until([&] { return guest.cup().played == 1 && is_in_play() && guest.confirmed_world()->clock < 1000; }));
    const sim::Cup before = guest.cup();
    const std::string arena = guest.showing().level.id;
    games[0]->kill();
    ASSERT_TRUE(play_within(5s, 1, 1));
    EXPECT_EQ(guest.cup(), before);
    EXPECT_EQ(guest.showing().level.id, arena);
    EXPECT_THAT(world(1).players, testing::SizeIs(4)) << "the bot, and a stand-in for the host";
    games[2]->played.clear();
    ASSERT_TRUE(play_until([&] { return guest.cup().played == 2; }));

    // Now in the middle of the results, which must not be counted again.
    lan.run(1s);
    EXPECT_NO_THROW(content::verify(games[2]->played.at(0).replay));
    const int points = guest.cup().find(games[2]->own())->points;
    games[1]->quit();
    ASSERT_TRUE(play_within(5s, 2, 2));
    lan.run(1s);
    EXPECT_EQ(guest.cup().played, 2);
    EXPECT_EQ(guest.cup().find(games[2]->own())->points, points);
}

}  // namespace
}  // namespace piggyback::tests
