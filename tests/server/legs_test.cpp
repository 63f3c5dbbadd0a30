// Trying a leg again, skipping one and resuming, through real clients and a real server.
#include "piggyback/sim/detail/legs.hpp"

#include <gmock/gmock.h>

#include "support/simulated_party.hpp"
#include "support/versus.hpp"

namespace piggyback::tests {
namespace {

class PartyInLegs : public testing::Test {
protected:
    Machine& add(const wire::LoginRequest& login) {
        Machine& machine = party.add(login);
        party.run(400ms);
        return machine;
    }

    Machine& add_old_game() {
        wire::LoginRequest login = native_login("Gran");
        login.rules = 1;
        return add(login);
    }

    void ask(const wire::Proposal& proposal) {
        ann.client->request(proposal);
        party.run(400ms);
    }

    const sim::Level& rules() const { return ann.client->showing().level.content->rules; }
    int leg() const { return sim::leg_of(party.world(), rules()); }

    SimulatedParty party{{.campaign = versus_source(), .mode = server::Opening::campaign, .host_key = kHostKey}};
    Machine& ann = add(host_login());
};

TEST_F(PartyInLegs, SomeoneAloneStartsInFrontOfTheirTwin) {
    const sim::PlayerId twin = ann.client->roster().twin;
    EXPECT_GT(party.player(ann.own()).x, party.player(twin).x);
    ask({wire::Motion::retry});
    EXPECT_GT(party.player(ann.own()).x, party.player(twin).x);
}

TEST_F(PartyInLegs, TryingAgainIsAtOnceAndKeepsTheClockAndTheTime) {
    const sim::Length start = party.player(ann.own()).x;
    party.hold(ann, {sim::kRight}, 1s);
    ann.propose(wire::Motion::retry);
    party.run(100ms);
    EXPECT_EQ(ann.body(ann.own()).x, sim::to_pixels(start));
    EXPECT_GT(party.world().clock, 100);
    EXPECT_FALSE(party.world().paused || ann.client->status().is_untimed);
}

TEST_F(PartyInLegs, SkippingLeadsToTheDoorAndAReplayButToNoTime) {
    for (int skipped = 0; skipped < sim::leg_count(rules()); ++skipped) {
        EXPECT_EQ(leg(), skipped);
        ask({wire::Motion::retry});
        ask({wire::Motion::skip_leg});
    }
    party.hold(ann, {sim::kUp | sim::kRight, 0, 0, sim::kUp | sim::kRight}, 1s);
    ASSERT_TRUE(party.world().cleared);
    EXPECT_TRUE(ann.client->status().is_untimed);
    const content::Replay replay = ann.client->poll_played().at(0).replay;
    EXPECT_NO_THROW(content::verify(content::read_replay(content::write_replay(replay))));
    party.run(6s);
    EXPECT_FALSE(ann.client->status().is_untimed);
}

TEST_F(PartyInLegs, ALevelIsResumedAtALegThatItHas) {
    ask({.motion = wire::Motion::level, .level = "1-2", .leg = 2});
    EXPECT_EQ(leg(), 2);
    EXPECT_TRUE(ann.client->status().is_untimed);
    ask({.motion = wire::Motion::level, .level = "1-2", .leg = 4});
    EXPECT_EQ(leg(), 0);
    EXPECT_FALSE(ann.client->status().is_untimed);
}

TEST_F(PartyInLegs, AnOlderGameHasTheLevelsInFormat1ForAsLongAsItIsThere) {
    Machine& gran = add_old_game();
    ASSERT_EQ(gran.client->showing().level.id, "1-1");
    EXPECT_EQ(gran.client->showing().level.content->rules.rules_version, 1);
    ask({wire::Motion::level, "1-2"});
    EXPECT_EQ(gran.client->showing().level.id, "1-2");
    ask({wire::Motion::retry});
    EXPECT_THAT(ann.refusals(), testing::ElementsAre("not_now"));
    party.leave(gran);
    party.run(100ms);
    ask({wire::Motion::level, "1-1"});
    EXPECT_EQ(rules().rules_version, 2);
}

TEST_F(PartyInLegs, InARaceATeamTriesAgainByItself) {
    std::vector<Machine*> all{&ann};
    for (const char* name : {"Bob", "Cam", "Dan"}) all.push_back(&add(native_login(name)));
    ask({wire::Motion::level, "race-1-1"});
    party.run(2s);
    const sim::World start = party.world();
    for (Machine* machine : all) party.set_keys(*machine, {sim::kRight});
    party.run(500ms);
    for (Machine* machine : all) party.set_keys(*machine, {});
    party.run(100ms);
    const int team = party.player(ann.own()).team;
    for (const Machine* machine : all) {
        if (party.player(machine->own()).team == team) machine->propose(wire::Motion::retry);
    }
    party.run(100ms);
    for (const sim::Player& player : party.world().players)
        EXPECT_EQ(player.x == start.find(player.id)->x, player.team == team);
}

}  // namespace
}  // namespace piggyback::tests
