// Who is in a level: the twin, those who wait for a turn, and what a leaver leaves behind.
#include <gmock/gmock.h>

#include <set>

#include "support/simulated_party.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using testing::ElementsAreArray;
using testing::IsEmpty;
using wire::Motion;

class Seating : public testing::Test {
protected:
    Machine& join(const wire::LoginRequest& login = native_login("Guest")) {
        Machine& machine = party.add(login);
        party.run(50ms);
        return machine;
    }

    void play(const std::string& props) {
        party.server().handle_level({small_level(props)});
        party.run(50ms);
    }

    void pick(const char* level) {
        host.propose(Motion::level, level);
        party.run(50ms);
    }

    SimulatedParty party{{.campaign = small_campaign(), .mode = server::Opening::campaign, .host_key = kHostKey}};
    Machine& host = join(host_login());
};

TEST_F(Seating, GivesSomeoneAloneATwinWhichANewcomerTakesOverWhereItStands) {
    EXPECT_THAT(host.client->roster().seats, ElementsAre(1, 0, 0, 2));
    EXPECT_EQ(host.client->roster().twin, 2);
    const sim::World before = party.world();
    party.hold(host, {0, 0, 0, sim::kRight}, 1s);
    const sim::Length x = party.player(2).x;
    EXPECT_EQ(x - before.players[1].x, 300 * sim::kPixel);
    EXPECT_EQ(party.player(1).x, before.players[0].x);

    const Machine& guest = join();
    party.hold(host, {0, 0, 0, sim::kRight}, 1s);
    EXPECT_EQ(guest.own(), 2);
    EXPECT_EQ(party.player(2).x, x);
    EXPECT_THAT(host.client->roster().seats, ElementsAre(1, 0, 0, 0));
    ASSERT_EQ(seen_by<client::Arrival>(host).size(), 1U);
    EXPECT_EQ(seen_by<client::Arrival>(host)[0].member.nickname, "Guest");
    EXPECT_THAT(seen_by<client::Departure>(host), IsEmpty());
}

TEST_F(Seating, LeavesTheCharacterOfTheLastButOneAsTheTwin) {
    Machine& guest = join();
    party.hold(guest, {sim::kRight}, 1s);
    const sim::Length x = party.player(2).x;
    party.leave(guest);
    EXPECT_THAT(host.client->roster().seats, ElementsAre(1, 0, 0, 2));
    EXPECT_EQ(party.player(2).x, x);
    EXPECT_EQ(seen_by<client::Departure>(host).size(), 1U);
}

TEST_F(Seating, GivesTheTwinToAFriendOnTheCouchButNotToASpectator) {
    join(spectator_login());
    EXPECT_EQ(host.client->roster().twin, 2);
    host.client->request(wire::SeatRequest{1, "Couch"});
    party.run(50ms);
    EXPECT_THAT(host.client->roster().seats, ElementsAre(1, 2, 0, 0));
    EXPECT_EQ(host.client->roster().twin, 0);
}

TEST_F(Seating, HasNoTwinInThePlayground) {
    pick("");
    EXPECT_THAT(party.playing(), ElementsAre(1));
    pick("1-1");
    EXPECT_THAT(party.playing(), ElementsAre(1, 2));
}

TEST_F(Seating, HasATwinInOurMapWithItsOwnBackgroundButNotInAnotherGames) {
    const auto play_map_with = [&](const std::string& property) {
        const std::string map = R"(<map orientation="orthogonal" width="20" height="10" tilewidth="50" tileheight="50"
                                        backgroundcolor="#b4dcfa"><properties><property value="1" name=")" +
                                property + R"("/></properties></map>)";
        party.server().handle_level({level_of(map)});
        party.run(50ms);
    };
    play_map_with("theirs");
    EXPECT_THAT(party.playing(), ElementsAre(1));
    play_map_with("piggyback");
    EXPECT_THAT(party.playing(), ElementsAre(1, 2));
}

TEST_F(Seating, LetsEightPlayAndTheRestWatchAndRotateIn) {
    Machine& second = join();
    for (int i = 3; i < 10; ++i) join();
    Machine& tenth = join();
    EXPECT_THAT(party.playing(), ElementsAre(1, 2, 3, 4, 5, 6, 7, 8));
    EXPECT_EQ(tenth.client->bodies().size(), 8U);
    tenth.propose(Motion::rewind);
    party.run(50ms);
    EXPECT_THAT(tenth.refusals(), ElementsAre("not_playing"));

    party.leave(second);
    EXPECT_THAT(party.playing(), ElementsAre(1, 3, 4, 5, 6, 7, 8, 9));
    pick("1-2");
    EXPECT_THAT(party.playing(), ElementsAre(3, 4, 5, 6, 7, 8, 9, 10));
    party.hold(tenth, {sim::kUp}, 50ms);
    EXPECT_EQ(host.body(10).presence, sim::Presence::indoors);
    pick("1-1");
    EXPECT_THAT(party.playing(), ElementsAre(1, 4, 5, 6, 7, 8, 9, 10));
    pick("");
    EXPECT_EQ(party.playing().size(), 9U);
}

TEST_F(Seating, TellsPlainClientsOnlyOfThoseWhoAreInTheLevel) {
    Machine& plain = party.add({.nickname = "Plain"});
    plain.rendering = false;
    std::set<sim::PlayerId> known;
    const auto known_now = [&] {
        for (const client::News& news : plain.mailbox.take()) {
            const auto* change = std::get_if<wire::StateLong>(&news.content);
            if (change != nullptr && change->player.leaving) known.erase(change->player.id);
            if (change != nullptr && !change->player.leaving) known.insert(change->player.id);
        }
        return known;
    };
    for (int i = 3; i <= 10; ++i) join();
    EXPECT_THAT(known_now(), ElementsAreArray(party.playing()));
    for (const char* level : {"1-2", "1-1", ""}) {
        pick(level);
        EXPECT_THAT(known_now(), ElementsAreArray(party.playing()));
    }
}

TEST_F(Seating, LetsAPlainClientHelpToClearALevel) {
    Machine& plain = join({.nickname = "Plain"});
    party.run(200ms);
    EXPECT_NEAR(plain.body(2).x, sim::to_pixels(party.player(2).x), 0.01);
    for (Machine* machine : {&plain, &host}) party.hold(*machine, {sim::kUp}, 100ms);
    party.run(8s);
    EXPECT_EQ(host.client->showing().level.id, "1-2");
    EXPECT_EQ(plain.client->bodies().size(), 2U);
}

TEST_F(Seating, PassesOnALeaversKey) {
    join();
    Machine& third = join();
    play(tiled_prop("key", {8, 9, 1, 1}) + far_door());
    party.hold(third, {sim::kRight}, 1s);
    ASSERT_EQ(party.world().props[0].carrier, 3);
    party.leave(third);
    EXPECT_EQ(host.client->view().pieces.at(0).state.carrier, 2);
}

TEST_F(Seating, LetsSomeoneWhoWentInEarlyComeOutAndDoesNotWaitForALeaver) {
    Machine& second = join();
    Machine& third = join();
    party.hold(host, {sim::kUp}, 50ms);
    EXPECT_EQ(third.body(1).presence, sim::Presence::indoors);
    party.hold(host, {sim::kDown}, 50ms);
    EXPECT_EQ(third.body(1).presence, sim::Presence::here);
    for (Machine* machine : {&host, &second}) party.hold(*machine, {sim::kUp}, 50ms);
    EXPECT_FALSE(party.world().cleared);
    party.leave(third);
    EXPECT_TRUE(host.client->view().cleared);
}

TEST_F(Seating, StartsAnAbandonedLevelAfreshForWhoeverComesNext) {
    play(tiled_prop("crate", {5, 9, 1, 1}) + far_door());
    party.hold(host, {0, 0, 0, sim::kRight}, 1s);
    ASSERT_GT(party.world().props[0].x, 0);
    host.propose(Motion::pause);
    party.run(50ms);
    host.link->handle_stop({});  // with no step between the leaving and the coming
    const Machine& next = join();
    EXPECT_EQ(party.world().props[0].x, 0);
    EXPECT_EQ(next.client->status().hold, wire::Hold::none);
    EXPECT_FALSE(party.world().paused);
}

TEST_F(Seating, SendsNextToNothingToASpectatorOfAnEmptyLevel) {
    const Machine& watcher = join(spectator_login());
    party.leave(host);
    party.run(3s);
    const std::size_t before = watcher.client->link().bytes_down;
    party.run(10s);
    EXPECT_LT(watcher.client->link().bytes_down - before, 3000U);
}

TEST_F(Seating, MovesNobodyWhenSomeoneJoinsALevelThatHasNoPropsYet) {
    play("");
    join();
    party.hold(host, {sim::kLeft}, 200ms);
    const sim::Length x = party.player(1).x;
    join();
    EXPECT_EQ(party.player(1).x, x);
}

}  // namespace
}  // namespace piggyback::tests
