// Phones as players: their seats, their buttons, their commands and what they are told.
#include <thread>

#include "with_phones.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

TEST_F(WithPhones, TheFirstTakesThePigletThatNobodySteersAndTheKeyboardGetsItsOwnByMoving) {
    host_with(2);
    EXPECT_TRUE(party_is({"P1", "P2"}));
    press(*window, platform::key::kLeft);
    EXPECT_TRUE(party_is({"P1", "P2", "Mina"}));
    EXPECT_EQ(window->ui.couch.own_slot, 2);
    say(1, "leave");
    EXPECT_TRUE(party_is({"P2", "Mina"}));
    tap(plug_in(), {pad::kA});
    EXPECT_TRUE(party_is({"P2", "Mina", "Mina 1"}));
}

TEST_F(WithPhones, AHostWhoHasMovedKeepsTheirPiglet) {
    host_with(0);
    press(*window, platform::key::kLeft);
    invite(1);
    EXPECT_TRUE(party_is({"Mina", "P1"}));
    EXPECT_EQ(id_of(1), 2);
}

TEST_F(WithPhones, NoPigletIsLeftUnsteeredUntilTheLastHasGone) {
    host_with(2);
    say(1, "leave");
    EXPECT_TRUE(party_is({"P2"}));
    hold(2, kLeftButton);
    EXPECT_TRUE(comes_to_hold(2, sim::kLeft));
    say(2, "leave");
    EXPECT_TRUE(party_is({"Mina"}));
}

TEST_F(WithPhones, SixteenPlayAndTheNextIsToldWhyAndSeatedWhenThereIsRoom) {
    host_with(16);
    hold(16, kRightButton);
    EXPECT_TRUE(comes_to_hold(16, sim::kRight));
    EXPECT_EQ(piglet_of(15)->held, 0);
    join(17);
    EXPECT_TRUE(is_told(17, R"("code":"full")"));
    EXPECT_TRUE(is_told(17, R"("status":"no_seat")"));
    say(5, "leave");
    EXPECT_TRUE(is_told(17, R"("status":"playing")"));

    session().request(wire::Proposal{wire::Motion::level, "1-1"});
    EXPECT_TRUE(is_told(16, R"("status":"waiting")"));
    EXPECT_TRUE(
        is_told(16, fmt::format(R"("place":{},)", std::ranges::find(session().client().roster().bench, id_of(16)) -
                                                      session().client().roster().bench.begin() + 1)));
}

TEST_F(WithPhones, AButtonWakesTheLoopAndReachesTheServerWithNoFrameAndNoFocus) {
    host_with(1);
    GameWindow& guest = open_guest(session().address());
    ASSERT_TRUE(reaches_party(guest));
    std::jthread network_thread([&] { hold(1, kRightButton); });
    const std::optional<platform::RoutedEvent> routed = system.wait_event(std::chrono::steady_clock::now() + 30s);
    network_thread.join();
    window->handle(routed.value().event, clock_now(), false);
    EXPECT_TRUE(tests::eventually([&] { return guest.frame(clock_now()), confirmed(guest, 0).held == sim::kRight; }));
}

TEST_F(WithPhones, TapsShorterThanAStepAreAllPlayed) {
    host_with(16);
    ASSERT_TRUE(until([&] {
        const auto& bodies = session().client().bodies();
        return bodies.size() == 16 && std::ranges::none_of(bodies, &client::Character::airborne);
    }));
    for (int phone = 1; phone <= 16; ++phone) {
        hold(phone, kLeftButton);
        hold(phone, kLeftButton, false);
    }
    ASSERT_TRUE(std::ranges::none_of(session().client().bodies(), &client::Character::facing_left));
    EXPECT_TRUE(until(
        [&] { return std::ranges::all_of(session().client().confirmed_world()->players, &sim::Player::facing_left); }));
}

TEST_F(WithPhones, OneThatIsAwayWaitsInABubbleComesBackAndInTheEndIsLetGo) {
    host_with(2);
    const sim::PlayerId id = id_of(2);
    pad_server->send(phones::Disconnected{2});
    EXPECT_TRUE(until([&] { return session().client().confirmed_world()->find_bubble(id) != nullptr; }));
    pad_server->send(phones::Connected{2});
    hold(2, kRightButton);
    EXPECT_TRUE(comes_to_hold(2, sim::kRight));
    EXPECT_EQ(id_of(2), id);

    pad_server->send(phones::Disconnected{2});
    frame();
    window->phones.publish(clock_now() + Phones::kLongestAbsence - 5s);
    EXPECT_TRUE(window->phones.all().contains(2));
    window->phones.publish(clock_now() + Phones::kLongestAbsence);
    EXPECT_TRUE(party_is({"P1"}));
    EXPECT_TRUE(is_told(2, R"("joined":false)"));
}

TEST_F(WithPhones, NoneIsLetGoWhileTheWholePartyTakesABreakInALevel) {
    host_with(2);
    session().request(wire::Proposal{wire::Motion::level, "1-1"});
    ASSERT_TRUE(is_told(1, R"("rewind")"));
    for (const int phone : {1, 2}) pad_server->send(phones::Disconnected{phone});
    ASSERT_TRUE(until([&] { return std::ranges::all_of(session().people(), &wire::Member::away); }));
    window->phones.publish(clock_now() + 2 * Phones::kLongestAbsence);
    EXPECT_EQ(window->phones.all().size(), 2U);
}

TEST_F(WithPhones, WearOnlyTheHatsThatTheirComputerHasEarned) {
    host_with(1);
    for (const char* id : {"1-1", "1-2"}) writer->records.note_truffle(id);
    say(1, "hat", "", sim::kFreeHatCount + 1);
    say(1, "hat", "", sim::kFreeHatCount + 2);
    EXPECT_TRUE(is_told(1, R"("hat":15)"));
    EXPECT_TRUE(is_told(1, R"("truffles":2)"));
}

TEST_F(WithPhones, NameColourAndHatChangeAtOnceAndOutlastTheParty) {
    host_with(2);
    say(2, "name", "<b>\"Jo\"");
    say(2, "colour", "", 4);
    say(2, "hat", "", 9);
    EXPECT_TRUE(is_told(2, R"("hat":9)"));
    EXPECT_TRUE(is_told(2, R"("rgb":"#42a5f5")"));
    window->router.show(ScreenId::home);
    EXPECT_TRUE(is_told(2, R"("status":"no_party")"));
    window->joining.host();
    ASSERT_TRUE(is_told(2, R"("status":"playing")"));
    EXPECT_TRUE(party_is({"P1", "<b>\"Jo\""}));
    EXPECT_TRUE(until([&] { return session().look_of(id_of(2)) == sim::Look{4, 9}; }));
}

TEST_F(WithPhones, TheyPlayOnThroughAChangeOfHost) {
    GameWindow& host = open_host();
    ASSERT_TRUE(reaches_party(host));
    window = &open_guest(host.connector.session()->address());
    ASSERT_TRUE(reaches_party(*window));
    invite(6);
    ASSERT_TRUE(until([&] { return host.connector.session()->visit.has_successors(); }));
    host.router.show(ScreenId::home);
    ASSERT_TRUE(until([&] { return session().hosting() != nullptr; }));
    EXPECT_TRUE(party_is({"P1", "P2", "P3", "P4", "P5", "P6"}));
    hold(6, kLeftButton);
    EXPECT_TRUE(comes_to_hold(6, sim::kLeft));
}

TEST_F(WithPhones, ChatEmotesAndBallotsComeFromTheirOwnSlots) {
    host_with(6);
    say(6, "emote", "", 3);
    EXPECT_TRUE(until([&] {
        return heard<wire::Signal>(*window, [&](const auto& said) { return said.emote == 3 && said.from == id_of(6); });
    }));
    say(5, "chat", "hello");
    EXPECT_TRUE(is_told(1, R"("chat":[{"name":"P5","serial":1,"text":"hello"}])"));

    session().request(wire::Proposal{wire::Motion::level, "1-1"});
    ASSERT_TRUE(is_told(5, R"("restart")"));
    say(5, "ask", "restart");
    EXPECT_TRUE(
        is_told(5, R"("vote":{"asked":false,"by":"P5","level":"","motion":"restart","no":0,"title":"","voters":6,)"));
    EXPECT_TRUE(is_told(6, R"("buzz":{"kind":"vote")"));
    say(6, "vote", "", 0);
    EXPECT_TRUE(is_told(6, R"("asked":false)"));
    EXPECT_TRUE(is_told(4, R"("asked":true,"by":"P5","level":"","motion":"restart","no":1)"));
}

TEST_F(WithPhones, OneSitsOutAndComesBack) {
    host_with(2);
    say(2, "sit_out", "", 1);
    EXPECT_TRUE(is_told(2, R"("status":"sitting_out")"));
    say(2, "sit_out", "", 0);
    EXPECT_TRUE(is_told(2, R"("status":"playing")"));
}

TEST_F(WithPhones, BadCommandsAreRefusedAndCostNobodyTheirSeat) {
    host_with(1);
    for (const int number : {-1, 99}) {
        for (const char* what : {"emote", "colour", "hat", "vote", "quit", ""}) say(1, what, "", number);
    }
    say(1, "ask", "level");
    EXPECT_TRUE(is_told(1, R"("code":"not_now")"));
    say(1, "name", std::string(17, 'n'));
    EXPECT_TRUE(is_told(1, R"("code":"bad_nickname")"));
    say(1, "chat", "a\nb");
    EXPECT_TRUE(is_told(1, R"("code":"bad_text")"));
    for (int line = 0; line < 8; ++line) say(1, "chat", "hi");
    EXPECT_TRUE(is_told(1, R"("code":"too_fast")"));
    EXPECT_TRUE(party_is({"P1"}));
    EXPECT_EQ(session().look_of(1), sim::Look{});
}

TEST_F(WithPhones, NothingIsSentToThemWhileNothingChanges) {
    host_with(2);
    ASSERT_TRUE(party_is({"P1", "P2"}));
    const int before = pad_server->times_shown;
    hold(1, kRightButton);
    ASSERT_TRUE(comes_to_hold(1, sim::kRight));
    EXPECT_EQ(pad_server->times_shown, before);
}

TEST_F(WithPhones, OneTakenAwayInThePlayersPageStaysOutUntilItJoinsAgain) {
    host_with(2);
    session().remove_local_player(1);
    EXPECT_TRUE(is_told(2, R"("joined":false)"));
    EXPECT_TRUE(party_is({"P1"}));
    say(2, "join", "Back");
    EXPECT_TRUE(party_is({"P1", "Back"}));
}

}  // namespace
}  // namespace piggyback::game
