#include "piggyback/wire/discovery.hpp"
#include "server/plain_wire.hpp"

namespace piggyback::tests {
namespace {

using testing::HasSubstr;

class Hostile : public PlainWire {
protected:
    /// Returns its pass.
    wire::Token log_in_native(ConnectionId id, wire::LoginRequest login) {
        login.beacon = 4000;
        server->handle_open(id, "10.0.0.1", now);
        server->handle_stream(id, wire::encode_from_client(login), now);
        const std::vector<wire::LoginResponse> welcome = read<wire::LoginResponse>(id);
        seat = welcome.empty() ? 0 : welcome[0].id;
        return welcome.empty() ? 0 : welcome[0].pass;
    }

    sim::PlayerId claim(ConnectionId id, const wire::SeatClaim& shown) {
        log_in_native(id, {.nickname = "Thief", .native = wire::kNativeVersion, .claim = shown});
        return seat;
    }

    sim::PlayerId seat = 0;
};

TEST_F(Hostile, JsonThatIsTooDeepOrTooWideIsRefused) {
    const auto nested = [](int depth) { return std::string(depth, '[') + std::string(depth, ']'); };
    std::string wide = R"({"x":[0)";
    for (int count = 0; count < 100'000; ++count) wide += ",0";
    for (const ConnectionId id : {1, 2, 3, 4}) log_in(id);
    send(1, 6, nested(32));
    send(1, 6, R"(["\"[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[["])");
    send(2, 6, nested(33));
    send(3, 3, nested(500'000));
    send(4, 3, wide + "]}");
    EXPECT_EQ(read<wire::Pong>(1).size(), 2);
    EXPECT_THAT(reason_for_ending(2), HasSubstr("32 deep"));
    EXPECT_THAT(reason_for_ending(3), HasSubstr("32 deep"));
    EXPECT_THAT(reason_for_ending(4), HasSubstr("100000 values"));
}

TEST_F(Hostile, PingingDoesNotPutOffTheLogin) {
    server->handle_open(1, "10.0.0.1", now);
    for (int second = 0; second < 6; ++second) {
        send(1, 6, "0");
        run(1s);
    }
    EXPECT_THAT(reason_for_ending(1), HasSubstr("did not log in"));
}

TEST_F(Hostile, SquattersMakeRoomForSixtyFourFromOneMachine) {
    server = seeded_server({.password = "oink"});
    for (ConnectionId id = 1; id <= 1000; ++id) server->handle_open(id, "10.0.0.1", now);
    EXPECT_THAT(reason_for_ending(872), HasSubstr("busy"));
    EXPECT_FALSE(server->is_finished(873));
    for (ConnectionId id = 1001; id <= 1064; ++id) log_in(id);
    for (ConnectionId id = 2001; id <= 2064; ++id) server->handle_open(id, "10.0.0.1", now);
    for (ConnectionId id = 2001; id <= 2064; ++id) send(id, 1, R"({"Nickname": "a", "Password": "oink"})");
    EXPECT_EQ(server->world().players.size(), 64);
}

TEST_F(Hostile, AGuesserMustWaitAndOthersNeedNot) {
    server = seeded_server({.password = "oink"});
    const std::string right = R"({"Nickname": "a", "Password": "oink"})";
    for (ConnectionId id = 1; id <= 8; ++id) log_in(id, R"({"Nickname": "a", "Password": "moo"})");
    EXPECT_THAT(reason_for_ending(8), HasSubstr("wrong password"));
    log_in(9, right);
    EXPECT_THAT(reason_for_ending(9), HasSubstr("Too many"));
    log_in(10, right, "10.0.0.2");
    run(2s);
    log_in(11, right);
    EXPECT_EQ(server->world().players.size(), 2);
}

TEST_F(Hostile, AFloodEndsOnlyItsOwnConnection) {
    for (const ConnectionId id : {1, 2, 3}) log_in(id);
    for (int count = 0; count < 6000; ++count) {
        send(1, 99, "");
        send(3, 3, R"({"Right": true})");
    }
    for (int count = 0; count < 9; ++count) send(2, 99, std::string(1 << 20, ' '));
    EXPECT_THAT(reason_for_ending(1), HasSubstr("too much"));
    EXPECT_THAT(reason_for_ending(2), HasSubstr("too much"));
    const double before = x();
    run(100ms);
    EXPECT_NEAR(x() - before, 30, 4);
}

TEST_F(Hostile, OnlyThePassClaimsASeatAndNoSuccessorIsToldIt) {
    server = seeded_server({.host_key = kHostKey});
    log_in_native(1, host_login());
    const wire::Token pass = log_in_native(2, native_login("Mina"));
    log_in_native(3, native_login("Next"));
    server->handle_closed(2);
    run(20ms);
    const wire::Succession told = read<wire::Succession>(3).at(0);
    ConnectionId id = 10;
    for (const wire::Token guess :
         {wire::Token{0}, pass + 1, told.party, told.party_state()->guests().at(1).pass_hash()}) {
        EXPECT_GT(claim(++id, {guess, 1}), 3);
    }
    EXPECT_EQ(claim(20, {pass, 2, told.party + 1}), 0);
    EXPECT_EQ(claim(21, {pass, 2}), 2);
    EXPECT_EQ(claim(22, {pass, 1}), 0) << "an attempt that was given up";
    EXPECT_FALSE(server->is_finished(21));
    EXPECT_EQ(claim(23, {pass, 3}), 2);
    EXPECT_TRUE(server->is_finished(21));
}

TEST_F(Hostile, DiscoveryAnswersAreNoLargerThanTheQueryAndOnlySoMany) {
    std::string name;
    for (int letter = 0; letter < 32; ++letter) name += "🐷";
    server = seeded_server({.name = name, .random = [] { return ~std::uint64_t{0}; }});
    const wire::Bytes query = wire::pack_query(Time((std::int64_t{1} << 56) - 1));
    server->handle_datagram({}, query.substr(0, query.size() - 1), now);
    EXPECT_TRUE(server->poll_datagrams().empty());
    for (int count = 0; count < 2000; ++count) server->handle_datagram({}, query, now);
    const std::vector<wire::Datagram> answers = server->poll_datagrams();
    ASSERT_EQ(answers.size(), 500);
    EXPECT_LE(answers[0].bytes.size(), query.size());
}

}  // namespace
}  // namespace piggyback::tests
