// What native clients can ask of the party, and what they cannot.
#include <gmock/gmock.h>

#include "support/simulated_party.hpp"

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using Kind = wire::Signal::Kind;

std::string ending_of(const Machine& machine) {
    return machine.client->ending().value_or(wire::Reason{"none"}).code;
}

class Party : public testing::Test {
protected:
    Party() { party.run(100ms); }

    SimulatedParty party{{.max_players = 4, .host_key = kHostKey}};
    Machine& host = party.add(host_login());
    Machine& guest = party.add(native_login("Guest"));
};

TEST_F(Party, AnnouncesThoseWhoComeAndGo) {
    Machine& third = party.add({.nickname = "Plain"});
    party.run(100ms);
    third.link->handle_stop({});
    party.run(100ms);
    EXPECT_EQ(seen_by<client::Arrival>(guest).back().member.nickname, "Plain");
    EXPECT_EQ(seen_by<client::Departure>(guest).at(0).member.nickname, "Plain");
    EXPECT_TRUE(seen_by<client::Arrival>(third).empty());
    EXPECT_EQ(guest.client->bodies().size(), 2U);
}

TEST_F(Party, SeatsSeveralPlayersAtOneMachineUntilItIsFull) {
    for (const int slot : {1, 2, 3}) guest.client->request(wire::SeatRequest{slot, "Couch"});
    party.run(100ms);
    EXPECT_THAT(guest.client->roster().seats, ElementsAre(2, 3, 4, 0));
    EXPECT_EQ(seen_by<wire::Refusal>(guest).at(0).reason.code, "full");

    party.set_keys(guest, {0, 0, sim::kJump});
    party.run(17ms);
    EXPECT_TRUE(guest.body(4).airborne);
    party.run(100ms);
    for (const sim::PlayerId id : {1, 2, 3, 4}) EXPECT_EQ(party.player(id).y > 0, id == 4);

    guest.client->request(wire::SeatRequest{1, std::nullopt});
    party.run(100ms);
    EXPECT_THAT(guest.client->roster().seats, ElementsAre(2, 0, 4, 0));
}

TEST_F(Party, LetsSpectatorsWatchWithoutASeat) {
    Machine& watcher = party.add(spectator_login());
    party.run(100ms);
    EXPECT_EQ(watcher.own(), 0);
    EXPECT_EQ(watcher.client->bodies().size(), 2U);
    host.client->request(wire::Kick{host.client->roster().watchers.at(0).id});
    party.run(50ms);
    EXPECT_EQ(ending_of(watcher), "kicked");
    EXPECT_EQ(ending_of(guest), "none");
}

TEST_F(Party, RelaysChatUnderTheSendersRealName) {
    guest.client->request(wire::Signal{.from = host.own(), .nickname = "Host", .text = "안녕 {} %s <b>"});
    party.run(50ms);
    const wire::Signal heard = seen_by<wire::Signal>(host).at(0);
    EXPECT_EQ(heard.from, guest.own());
    EXPECT_EQ(heard.nickname, "Guest");
    EXPECT_EQ(heard.text, "안녕 {} %s <b>");
}

TEST_F(Party, LimitsSignalsInLengthAndRate) {
    guest.client->request(wire::Signal{.text = std::string(121, 'a')});
    party.run(2s);
    EXPECT_EQ(seen_by<wire::Refusal>(guest).at(0).reason.code, "bad_text");
    for (const auto& [kind, allowed] : {std::pair{Kind::chat, 5U}, {Kind::marker, 6U}, {Kind::countdown, 1U}}) {
        host.happenings.clear();
        for (int i = 0; i < 20; ++i) guest.client->request(wire::Signal{.kind = kind, .text = "hi"});
        party.run(50ms);
        EXPECT_EQ(seen_by<wire::Signal>(host).size(), allowed);
    }
}

TEST_F(Party, ObeysOnlyItsHost) {
    guest.client->request(wire::Kick{host.own()});
    guest.client->request(wire::PartySettings{"Mine", ""});
    party.run(50ms);
    EXPECT_EQ(seen_by<wire::Refusal>(guest).size(), 2U);
    EXPECT_EQ(party.world().players.size(), 2U);

    host.client->request(wire::PartySettings{"Ours", "oink"});
    host.client->request(wire::Kick{guest.own()});
    party.run(50ms);
    const Machine& again = party.add(native_login("Guest"));
    party.run(50ms);
    EXPECT_EQ(ending_of(guest), "kicked");
    EXPECT_EQ(ending_of(again), "password_needed");
    EXPECT_EQ(host.client->roster().party, "Ours");
}

TEST_F(Party, ReportsPingsWhenAsked) {
    party.add(native_login("Far"), {.lag = 80ms});
    party.run(2s);
    host.client->request(wire::RosterRequest{});
    party.run(50ms);
    EXPECT_NEAR(host.client->roster().members.at(2).ping_ms.value_or(0), 80, 3);
}

TEST(Datagrams, WithoutTheRightTokenDoNothing) {
    const auto server = seeded_server({});
    server->handle_open(1, "10.0.0.1", 1s);
    server->handle_stream(1, wire::encode_from_client(native_login("Mina")), 1s);
    wire::FrameReader reader;
    reader.feed(server->poll_stream(1));
    const auto welcome = wire::decode_from_server(reader.next(1000).value_or(wire::Frame{})).value_or(wire::Bye{});
    const wire::Token token = std::get<wire::LoginResponse>(welcome).token;

    Time now = 1s;
    for (const wire::Token shown : {wire::Token{0}, token ^ (wire::Token{1} << 63), token}) {
        server->handle_datagram({}, wire::pack({shown, true, wire::Probe{}}), now);
        server->handle_datagram({}, wire::pack({shown, true, wire::Input{{{1, 0, {sim::kJump}}}}}), now);
        server->handle_time(now += 50ms);
        EXPECT_EQ(server->poll_datagrams().empty(), shown != token);
        EXPECT_EQ(server->world().players[0].y == 0, shown != token);
    }
}

}  // namespace
}  // namespace piggyback::tests
