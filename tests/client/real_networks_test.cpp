// Firewalls, one-way links, slow links and splits that heal.
#include "gathering.hpp"
#include "piggyback/client/detail/isolation.hpp"

namespace piggyback::tests {
namespace {

using client::Isolation;
using testing::ElementsAre;

enum class Exit : std::uint8_t { quits, is_killed, is_unplugged, cannot_receive, cannot_send };

class LostHost : public Gathering, public testing::WithParamInterface<Exit> {
protected:
    void lose_host() {
        if (GetParam() == Exit::quits) return games[0]->quit();
        if (GetParam() == Exit::is_killed) return games[0]->kill();
        games[0]->computer.set({.side = GetParam() == Exit::is_unplugged ? 1 : 0,
                                .cannot_receive = GetParam() == Exit::cannot_receive,
                                .cannot_send = GetParam() == Exit::cannot_send});
    }

    /// Once its link works again, a host that is still running joins the party that went on.
    void expect_one_party(int host) {
        if (!games[0]->visit) return;
        lan.run(10s);
        games[0]->computer.set({});
        EXPECT_TRUE(play_within(2s, host, 0));
        EXPECT_THAT(hosts(), ElementsAre(host));
    }
};

TEST_P(LostHost, IsReplacedInThreeSeconds) {
    gather(4);
    lose_host();
    ASSERT_TRUE(play_within(3s, 1, 1));
    expect_one_party(1);
}

TEST_P(LostHost, IsReplacedByTheFirstGuestThatCanBeReached) {
    gather(5, false, {1, 2, 4});
    lose_host();
    lan.on_step = [&](const sim::World& /*world*/) { EXPECT_FALSE(games[1]->is_hosting() || games[2]->is_hosting()); };
    ASSERT_TRUE(play_within(3s, 3, 1));
    expect_one_party(3);
}

TEST_P(LostHost, IsReplacedByALastGuestWithNoKeyPress) {
    gather(2);
    lose_host();
    EXPECT_TRUE(play_within(3s, 1, 1));
}

TEST_P(LostHost, IsReplacedEvenIfAFirewallHasOnlyJustClosed) {
    gather(4);
    games[1]->computer.firewalled = true;
    lose_host();
    ASSERT_TRUE(play_within(4s, 2, 1));
    EXPECT_FALSE(games[1]->is_hosting());
}

TEST_P(LostHost, IsReplacedOverLinksWithARoundTripOf700Ms) {
    gather(4);
    for (Process* game : games) game->computer.delay = 175ms;
    lan.run(25s);
    lose_host();
    ASSERT_TRUE(play_within(8s, 1, 1));
}

INSTANTIATE_TEST_SUITE_P(EachWay, LostHost,
                         testing::Values(Exit::quits, Exit::is_killed, Exit::is_unplugged, Exit::cannot_receive,
                                         Exit::cannot_send));

TEST_F(Gathering, WithFirewallsAllRoundSaysSoAndGoesOnOnceAnyOfThemOpens) {
    gather(4, false, {1, 2, 3});
    games[0]->quit();
    lan.run(4s);
    for (const Time wait : {0s, 120s}) {
        lan.run(wait);
        EXPECT_THAT(hosts(), ElementsAre(1));
        EXPECT_EQ(isolation_of(*games[1]->visit), Isolation::own_firewall);
        EXPECT_EQ(isolation_of(*games[2]->visit), Isolation::host_firewall);
        EXPECT_EQ(isolation_of(*games[3]->visit), Isolation::host_firewall);
    }
    games[3]->computer.firewalled = false;
    ASSERT_TRUE(play_within(4s, 3, 1));
    for (const int index : {1, 2, 3}) EXPECT_EQ(isolation_of(*games[index]->visit), Isolation::none);
}

TEST_F(Gathering, IsNotHeldUpByASuccessorThatCannotReceive) {
    gather(5);
    games[1]->computer.cannot_receive = true;
    games[0]->kill();
    EXPECT_TRUE(play_within(3s, 2, 2));
}

TEST_F(Gathering, TakesAGuestBackOnceOverASlowLink) {
    gather(3);
    int welcomes = 0;
    games[2]->visit->on_news = [&](const client::News& news) {
        welcomes += std::holds_alternative<wire::LoginResponse>(news.content) ? 1 : 0;
    };
    for (const Time round_trip : {300ms, 700ms, 1000ms}) {
        games[2]->computer.set({.side = 1});
        lan.run(3s);
        games[2]->computer.set({.delay = round_trip / 2});
        welcomes = 0;
        ASSERT_TRUE(play_within(600ms + 5 * round_trip / 2, 0, 0)) << round_trip.count();
        lan.run(10s);
        EXPECT_EQ(welcomes, 1);
        EXPECT_EQ(games[2]->own(), 3);
    }
}

TEST_F(Gathering, WithPretendedLagTakesAsLongToJoinAsOverARealLink) {
    gather(1);
    Computer& far = lan.add_computer();
    far.delay = 350ms;
    const auto time_to_join = [&](Computer& computer, const client::Impairment& impairment) {
        const Time began = lan.now();
        Process& guest = lan.start_guest(computer, "Far", lan.address_of(*games[0]), impairment);
        EXPECT_TRUE(lan.run_until([&] { return guest.client().has_joined(); }, 3s));
        return static_cast<int>((lan.now() - began) / 1ms);
    };
    EXPECT_NEAR(time_to_join(far, {}), 1400, 30);
    EXPECT_NEAR(time_to_join(lan.add_computer(), {.lag = 700ms}), 1400, 30);
}

TEST_F(Gathering, OfTwoStaysWithAHostThatPlayedOnAndLeavesOneThatSlept) {
    gather(2);
    games[1]->computer.side = 1;
    lan.run(5s);
    EXPECT_EQ(isolation_of(*games[1]->visit), Isolation::alone);
    games[1]->computer.side = 0;
    ASSERT_TRUE(play_within(1s, 0, 0));
    games[0]->asleep = true;
    lan.run(20s);
    games[0]->asleep = false;
    ASSERT_TRUE(play_within(1s, 1, 0));
    EXPECT_THAT(hosts(), ElementsAre(1));
}

TEST_F(Gathering, LeavesAHostThatWasUnpluggedJustAsAGuestCameBack) {
    gather(3);
    games[2]->computer.side = 1;
    lan.run(6s);
    games[2]->computer.side = 0;
    ASSERT_TRUE(play_within(1s, 0, 0));
    games[0]->computer.side = 2;
    lan.run(4s);
    ASSERT_THAT(hosts(), ElementsAre(0, 1));
    games[0]->computer.side = 0;
    EXPECT_TRUE(play_within(1s, 1, 0));
}

/// The parameter is how many milliseconds after the hand-over the cable is put back.
class QuickReplug : public Gathering, public testing::WithParamInterface<int> {};

TEST_P(QuickReplug, LeavesAHostThatHasYetToMissItsGuests) {
    gather(3);
    games[0]->computer.side = 1;
    // The end of this guest's connection never arrives, and a server that stalls notices a silence that much later.
    lan.renumber(games[2]->computer);
    games[0]->asleep = true;
    lan.run(900ms);
    games[0]->asleep = false;
    ASSERT_TRUE(lan.run_until([&] { return games[1]->is_hosting(); }, 2s));
    lan.run(std::chrono::milliseconds(GetParam()));
    games[0]->computer.side = 0;
    lan.run(3s);
    EXPECT_THAT(hosts(), ElementsAre(1));
    EXPECT_TRUE(play_within(1s, 1, 0));
    for (int index = 0; index < 3; ++index) EXPECT_EQ(games[index]->own(), index + 1);
}

INSTANTIATE_TEST_SUITE_P(Gathering, QuickReplug, testing::Range(0, 600, 50));

TEST_F(Gathering, StaysWithItsHostAfterABlipWhateverHappenedLongBefore) {
    gather(4);
    games[0]->quit();
    ASSERT_TRUE(play_within(2s, 1, 1));
    games[2]->kill();
    std::swap(games[1], games[2]);
    games[2]->is_window_stuck = true;
    lan.run(2s);
    games[2]->is_window_stuck = false;
    lan.run(70s);
    games[3]->computer.side = 1;
    lan.run(20s);
    ASSERT_THAT(hosts(), ElementsAre(2, 3));
    games[3]->computer.side = 0;
    EXPECT_TRUE(play_within(1s, 2, 2));
}

TEST_F(Gathering, IsOneAgainAfterALongSplitInWhichBothHalvesGrewAndChangedHosts) {
    gather(4);
    for (const int index : {2, 3}) games[index]->computer.side = 1;
    lan.run(12s);
    ASSERT_THAT(hosts(), ElementsAre(0, 2));
    lan.run(3min);
    for (const int host : {0, 2, 0, 2}) {
        Computer& computer = lan.add_computer();
        computer.side = games[host]->computer.side;
        games.push_back(
            &lan.start_guest(computer, "New " + std::to_string(games.size()), lan.address_of(*games[host])));
        lan.run(1s);
    }
    // Both hosts are then newcomers, who have never met.
    for (const int index : {1, 3}) games[index]->is_window_stuck = true;
    for (const int index : {0, 2}) games[index]->quit();
    lan.run(3s);
    ASSERT_THAT(hosts(), ElementsAre(4, 5));
    for (Process* game : games) {
        game->is_window_stuck = false;
        game->computer.side = 0;
    }
    lan.run(5s);
    ASSERT_EQ(hosts().size(), 1);
    const wire::Roster& roster = games[hosts()[0]]->client().roster();
    EXPECT_EQ(std::ranges::count(roster.members, false, &wire::Member::away), 6);
}

TEST_F(Gathering, IsOneAgainEvenIfEveryAddressChangedDuringTheSplit) {
    gather(2);
    games[1]->computer.side = 1;
    lan.run(5s);
    for (Process* game : games) lan.renumber(game->computer);
    games[1]->computer.side = 0;
    EXPECT_TRUE(play_within(4s, 0, 0));
}

TEST_F(Gathering, IsNotTakenOverByAGuestThatWokeBeforeItsNetwork) {
    gather(2);
    games[1]->asleep = true;
    games[1]->computer.side = 1;
    lan.run(30s);
    games[1]->asleep = false;
    lan.run(6s);
    EXPECT_THAT(hosts(), ElementsAre(0));
    games[1]->computer.side = 0;
    EXPECT_TRUE(play_within(1s, 0, 0));
}

}  // namespace
}  // namespace piggyback::tests
