#include "server/plain_wire.hpp"

#include <map>

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(PlainWire, AnnouncesJoinsAndLeavesAndReusesIds) {
    const auto announced = [this](ConnectionId id) {
        std::vector<std::string> lines;
        for (const auto& [player] : read<wire::StateLong>(id))
            lines.push_back((player.leaving ? "-" : "+") + player.nickname);
        return lines;
    };
    log_in(10, R"({"Nickname": "미나"})");
    log_in(11, R"({"Nickname": "Zoë"})");
    EXPECT_THAT(announced(11), ElementsAre("+미나", "+Zoë"));
    server->handle_closed(10);
    EXPECT_THAT(announced(11), ElementsAre("-미나"));
    log_in(12);
    EXPECT_EQ(read<wire::LoginResponse>(12).at(0).id, 1);
    EXPECT_THAT(announced(11), ElementsAre("+Mina"));
}

TEST_F(PlainWire, SendsStateEvery30Ms) {
    log_in(1);
    std::size_t states = 0;
    for (int i = 0; i < 300; ++i) {
        run(10ms);
        states += read<wire::StateShort>(1).size();
    }
    EXPECT_EQ(states, 100U);
}

TEST_F(PlainWire, MovesAtOneSpeedWhateverThePacketRate) {
    log_in(1);
    for (const Time period : {1ms, 20ms, 200ms}) {
        run(20ms);
        const double start = x();
        for (Time spent{}; spent < 600ms; spent += period) {
            send(1, 3, R"({"Right": true})");
            run(period);
        }
        EXPECT_EQ(x() - start, 180);
        send(1, 3, "{}");
    }
}

TEST_F(PlainWire, ReleasesKeysAfter250Ms) {
    log_in(1);
    send(1, 3, R"({"Left": true})");
    run(1s);
    EXPECT_EQ(x(), 600 - 75);
}

TEST_F(PlainWire, CountsATapBetweenTwoSteps) {
    log_in(1);
    send(1, 3, R"({"Jump": true})");
    send(1, 3, "{}");
    run(100ms);
    EXPECT_GT(server->world().players[0].y, 0);
}

TEST_F(PlainWire, EchoesPingsAndDropsTheSilent) {
    log_in(1);
    log_in(2);
    server->handle_open(3, "10.0.0.1", now);
    run(4900ms);
    send(1, 6, R"({"any": ["value"]})");
    EXPECT_EQ(read<wire::Pong>(1).at(0).json, R"({"any": ["value"]})");
    EXPECT_FALSE(server->is_finished(2));
    run(200ms);
    EXPECT_THAT(reason_for_ending(2), HasSubstr("5 seconds"));
    EXPECT_THAT(reason_for_ending(3), HasSubstr("5 seconds"));
    EXPECT_EQ(server->world().players.size(), 1U);
}

TEST_F(PlainWire, RefusesALoginWithTheReason) {
    server = seeded_server({.password = "oink", .max_players = 1});
    const std::vector<std::pair<std::string, std::string>> logins{
        {R"({"Nickname": "a"})", "needs a password"},
        {R"({"Nickname": "a", "Password": "moo"})", "wrong password"},
        {R"({"Nickname": "", "Password": "oink"})", "nickname is empty"},
        {R"({"Nickname": "12345678901234567", "Password": "oink"})", "longer than 16"},
        {R"({"Nickname": "a\u001b", "Password": "oink"})", "control character"},
        {R"({"Nickname": 7})", "Nickname has the wrong type"},
        {R"({"Nickname": "a", "Native": 0})", "Update your game"},
        {R"({"Nickname": "a", "Native": 2})", "Ask them to update"},
        {R"({"Nickname": "a", "Password": "oink"})", "still connected"},
        {R"({"Nickname": "b", "Password": "oink"})", "The party is full"},
    };
    ConnectionId id = 0;
    for (const auto& [body, reason] : logins) {
        log_in(++id, body);
        EXPECT_THAT(reason_for_ending(id), HasSubstr(reason)) << body;
    }
}

TEST_F(PlainWire, EndsOnlyTheConnectionThatSendsNonsense) {
    for (const ConnectionId id : {1, 2, 3}) log_in(id);
    server->handle_open(4, "10.0.0.1", now);
    send(1, 99, "unknown");
    send(1, 16, "native only");
    send(1, 6, std::string(wire::kBodyLimitAfterLogin - 2, ' ') + "[]");
    send(2, 3, "{");
    send(3, 6, std::string(wire::kBodyLimitAfterLogin + 1, '1'));
    send(4, 1, std::string(wire::kBodyLimitBeforeLogin + 1, ' '));
    EXPECT_EQ(reason_for_ending(1), "still connected");
    EXPECT_THAT(reason_for_ending(2), HasSubstr("not valid JSON"));
    EXPECT_THAT(reason_for_ending(3), HasSubstr("limit of 1048576"));
    EXPECT_THAT(reason_for_ending(4), HasSubstr("limit of 4096"));
    EXPECT_EQ(server->world().players.size(), 1U);
}

TEST_F(PlainWire, KeepsOnlyTheNewestStateForASlowReader) {
    log_in(1);
    for (int i = 0; i < 10; ++i) {
        send(1, 3, R"({"Right": true})");
        run(200ms);
    }
    const auto states = read<wire::StateShort>(1);
    ASSERT_EQ(states.size(), 1U);
    EXPECT_NEAR(states[0].players.at(0).x, x(), 9);
}

TEST_F(PlainWire, DropsAClientThatAsksButNeverReads) {
    log_in(1);
    for (int i = 0; i < 6; ++i) send(1, 6, '"' + std::string(1'000'000, 'a') + '"');
    EXPECT_THAT(reason_for_ending(1), HasSubstr("could not keep up"));
}

TEST_F(PlainWire, SleepsWhileEmptyAndNeverFastForwards) {
    EXPECT_EQ(server->deadline(), wire::kNever);
    log_in(1);
    run(100ms);
    const sim::Step before = server->world().step;
    now += 60s;
    run(10ms);
    EXPECT_LE(server->world().step, before + 2);
    EXPECT_FALSE(server->is_finished(1));
    server->handle_stop(now);
    EXPECT_EQ(reason_for_ending(1), "The host ended the party");
}

}  // namespace
}  // namespace piggyback::tests
