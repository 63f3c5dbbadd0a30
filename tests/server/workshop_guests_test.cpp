// The workshop with guests that are old, plain or hostile.
#include "client/building_party.hpp"
#include "piggyback/wire/detail/edit_cost.hpp"
#include "support/simulated_party.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

class WorkshopGuests : public testing::Test {
protected:
    static server::Config hosted() {
        server::Config config = workshop_config();
        config.host_key = kHostKey;
        return config;
    }

    WorkshopGuests() {
        party.run(300ms);
        draft_id = seen_by<wire::DraftState>(host).at(0).draft;
    }

    static wire::LoginRequest older_login() {
        wire::LoginRequest login = native_login("Old");
        login.rules = 1;
        return login;
    }

    /// As no game would: at once, and whatever it is.
    void inject(const wire::ClientMessage& message) {
        party.server().handle_stream(guest.id, wire::encode_from_client(message), party.now());
    }

    const content::LevelDraft& shown() { return host.client->workshop().draft(); }

    SimulatedParty party{hosted()};
    Machine& host = party.add(host_login());
    Machine& guest = party.add(native_login("Joon"));
    wire::DraftId draft_id = 0;
};

TEST_F(WorkshopGuests, OfAnOlderGameAreToldToUpdateAlsoInATrial) {
    const content::Bundle first_format = small_level()->bundle;
    party.server().handle_level(
        {.level = std::make_shared<content::Level>(content::workshop_level(first_format, "old"))});
    for (const char* id : {content::kTrialId, content::kWorkshopId}) {
        host.propose(wire::Motion::level, id);
        party.run(300ms);
        ASSERT_EQ(host.client->showing().level.id, id);
        const Machine& old = party.add(older_login());
        party.run(300ms);
        EXPECT_EQ(old.client->ending().value().code, "update_game");
    }
}

TEST_F(WorkshopGuests, WhoSkipATrialAreBackInTheWorkshop) {
    host.propose(wire::Motion::level, content::kTrialId);
    party.run(300ms);
    for (Machine* machine : {&host, &guest}) machine->propose(wire::Motion::skip);
    party.run(300ms);
    EXPECT_EQ(guest.client->showing().level.id, content::kWorkshopId);
}

TEST_F(WorkshopGuests, OfAnOlderGameAreNamedWhenTheyKeepThePartyOut) {
    host.propose(wire::Motion::level, "");
    party.run(300ms);
    party.add(older_login());
    party.run(300ms);
    host.propose(wire::Motion::level, content::kWorkshopId);
    party.server().handle_level({.level = hosted().level});
    party.run(300ms);
    ASSERT_THAT(host.refusals(), testing::ElementsAre("must_update", "must_update"));
    EXPECT_THAT(seen_by<wire::Refusal>(host)[0].reason.text, testing::StartsWith("Old must update"));
}

TEST_F(WorkshopGuests, ThatArePlainWalkAboutAndHearNothingOfIt) {
    Machine& plain = party.add({.nickname = "Plain"});
    party.run(500ms);
    const sim::Length before = party.player(plain.own()).x;
    host.client->workshop().edit({edit::Remove{2}});
    party.hold(plain, {sim::kRight}, 300ms);
    EXPECT_GT(party.player(plain.own()).x, before);
    EXPECT_FALSE(plain.client->ending());
    EXPECT_EQ(plain.client->workshop().map(), nullptr);
}

TEST_F(WorkshopGuests, HearWhyAMapCannotBeOpenedAndGoOnBuilding) {
    std::string map = small_map("Wide", "");
    map.replace(map.find("'60'"), 4, "'600'");
    party.server().handle_level(
        {.level = std::make_shared<content::Level>(content::workshop_level(level_of(map)->bundle, "wide"))});
    host.client->workshop().edit({edit::Remove{2}});
    party.run(300ms);
    EXPECT_THAT(seen_by<wire::Refusal>(host).at(0).reason.text, testing::HasSubstr("it is 600 x 12 tiles"));
    EXPECT_EQ(guest.client->workshop().draft().find(2), nullptr);
}

TEST_F(WorkshopGuests, CannotRepeatAnEditOrMakeOneInAnotherDraftOrPointForAFriend) {
    const content::LevelDraft start = shown();
    inject(wire::Edit{draft_id, 5, {edit::Set{0, "title", "<b>\x1b\n</b>"}}});
    inject(wire::Edit{draft_id, 5, {edit::Remove{1}}});
    inject(wire::Edit{draft_id + 1, 6, {edit::Remove{2}}});
    for (const sim::PlayerId id : {host.own(), 0, -1, 9999, guest.own()}) inject(wire::Cursor{.id = id, .x = id});
    party.run(100ms);
    EXPECT_EQ(shown(), edited(start, {edit::Set{0, "title", "<b></b>"}}));
    EXPECT_THAT(host.client->workshop().cursors(), testing::ElementsAre(testing::Key(guest.own())));
}

TEST_F(WorkshopGuests, AreRefusedPastTheRateAndDismissedForAnEditThatIsTooLarge) {
    for (int serial = 1; serial <= 100; ++serial) inject(wire::Edit{draft_id, serial, {edit::Resize{40 + serial, 18}}});
    party.run(100ms);
    EXPECT_EQ(shown().width, 40 + 80);
    EXPECT_THAT(guest.refusals(), testing::AllOf(testing::SizeIs(20), testing::Each("busy")));
    inject(wire::Edit{draft_id, 200, edit::Changes(9, edit::Resize{512, 256})});
    party.run(100ms);
    EXPECT_EQ(guest.client->ending().value().code, "malformed");
    EXPECT_THROW(
        wire::Format<wire::DraftState>::unpack(wire::Format<wire::DraftState>::pack({.changes = {2, edit::Resize{}}})),
        wire::Malformed);
}

TEST_F(WorkshopGuests, AreNotDroppedForAFloodOfCursorsAndGetFewStates) {
    for (int count = 0; count < 6000; ++count) inject(wire::Cursor{.id = guest.own()});
    for (int count = 0; count < 20; ++count) {
        inject(wire::DraftRequest{});
        party.run(20ms);
    }
    EXPECT_FALSE(guest.client->ending());
    EXPECT_EQ(seen_by<wire::Cursor>(host).size(), 30);
    EXPECT_EQ(seen_by<wire::DraftState>(guest).size(), 1 + 4);
}

TEST_F(WorkshopGuests, WhoCannotKeepUpGetTheStateInsteadOfEveryEdit) {
    for (int serial = 1; serial <= 1000; ++serial)
        inject(wire::Edit{draft_id, serial, {edit::Set{0, "title", std::string(190, 'x') + std::to_string(serial)}}});
    party.run(100ms);
    EXPECT_THAT(shown().value(0, "title"), testing::EndsWith("x1000"));
    EXPECT_LT(seen_by<wire::Edited>(host).size(), 400);
}

TEST_F(WorkshopGuests, WhoComeAndGoInThousandsLeaveAStateThatCanBeRead) {
    wire::LoginRequest login = spectator_login();
    login.rules = sim::kRulesVersion;
    for (wire::ConnectionId id = 1000; id < 2100; ++id) {
        party.server().handle_open(id, "10.0.0.9", party.now());
        for (const wire::ClientMessage& message :
             std::vector<wire::ClientMessage>{login, wire::Edit{draft_id, 1}, wire::Bye{}})
            party.server().handle_stream(id, wire::encode_from_client(message), party.now());
        party.server().poll_ready();
        party.server().handle_closed(id);
    }
    const Machine& late = party.add(native_login("Late"));
    party.run(100ms);
    EXPECT_EQ(seen_by<wire::DraftState>(late).at(0).serials.size(), 1024);
}

}  // namespace
}  // namespace piggyback::tests
