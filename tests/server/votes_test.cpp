#include <gmock/gmock.h>

#include <map>

#include "support/played_run.hpp"
#include "support/simulated_party.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using wire::Hold;
using wire::Motion;

class Votes : public testing::Test {
protected:
    Votes() { party.run(100ms); }

    void carry(Motion motion) {
        ann.propose(motion);
        bob.propose(motion);
        party.run(50ms);
    }

    static wire::Vote vote_at(const Machine& machine) { return machine.client->status().vote.value_or(wire::Vote{}); }

    SimulatedParty party{{.campaign = small_campaign(), .mode = server::Opening::campaign}};
    Machine& ann = party.add(native_login("Ann"));
    Machine& bob = party.add(native_login("Bob"));
    Machine& cam = party.add(native_login("Cam"));
};

TEST_F(Votes, AreShownToAllAndAnOlderGameVotesForAllOfItsPlayers) {
    const Machine& watcher = party.add(spectator_login());
    party.add({.nickname = "Plain"});
    ann.client->request(wire::SeatRequest{1, "Couch"});
    ann.propose(Motion::restart);
    party.run(50ms);
    watcher.client->request(wire::Ballot{true});
    watcher.propose(Motion::restart);
    bob.propose(Motion::skip);
    party.run(50ms);
    const wire::Vote vote = vote_at(bob);
    EXPECT_EQ(vote, (wire::Vote{{Motion::restart}, "Ann", 2, 0, 4, vote.began, vote.began + 1000, true, 1, 1}));
    EXPECT_FALSE(vote_at(ann).asked || vote_at(watcher).asked);
    EXPECT_THAT(watcher.refusals(), ElementsAre("not_playing"));
    EXPECT_THAT(bob.refusals(), ElementsAre("vote_open"));
}

TEST_F(Votes, AreLostToNoesOrToSilence) {
    ann.propose(Motion::pause);
    for (const Machine* machine : {&bob, &cam}) machine->client->request(wire::Ballot{false});
    party.run(50ms);
    EXPECT_THAT(cam.refusals(), ElementsAre("vote_lost"));
    ann.propose(Motion::pause);
    party.run(4100ms);
    EXPECT_THAT(cam.refusals(), ElementsAre("vote_lost", "vote_lost"));
    EXPECT_FALSE(party.world().paused || cam.client->status().vote);
}

TEST_F(Votes, AreCarriedByHalfWhenNobodyObjects) {
    party.leave(cam);
    ann.propose(Motion::pause);
    party.run(3900ms);
    EXPECT_FALSE(party.world().paused);
    party.run(200ms);
    EXPECT_TRUE(party.world().paused);
}

TEST_F(Votes, DoNotWaitForThoseWhoLeft) {
    ann.propose(Motion::pause);
    party.leave(bob);
    party.leave(cam);
    EXPECT_TRUE(party.world().paused);
}

TEST_F(Votes, RewindEveryoneToFiveSecondsBeforeTheProposal) {
    std::map<sim::Step, std::vector<sim::Player>> past;
    party.on_step = [&](const sim::World& world) { past.try_emplace(world.clock, world.players); };
    party.hold(cam, {sim::kRight}, 7s);
    const sim::Step proposed = party.world().clock;
    ann.propose(Motion::rewind);
    party.run(2s);
    bob.client->request(wire::Ballot{true});
    party.run(500ms);
    const sim::Step clock = party.world().clock;
    EXPECT_THAT(proposed - clock, testing::AllOf(testing::Ge(500), testing::Lt(510)));
    EXPECT_EQ(party.world().players, past.at(clock));
    for (const Machine* machine : {&ann, &bob, &cam}) {
        EXPECT_EQ(machine->client->status().hold, Hold::ready);
        EXPECT_EQ(machine->body(3).x, sim::to_pixels(party.player(3).x));
    }
    party.run(1s);
    EXPECT_GT(party.world().clock, clock);
}

TEST_F(Votes, RewindNeitherBringsBackALeaverNorLosesANewcomer) {
    party.run(2s);
    party.add(native_login("Dee"));
    party.run(50ms);
    party.leave(cam);
    carry(Motion::rewind);
    EXPECT_EQ(party.world().clock, 0);
    EXPECT_THAT(party.playing(), ElementsAre(1, 2, 4));
}

TEST_F(Votes, HoldTheWorldUntilAnyPlayerResumes) {
    for (const auto& [motion, hold] : {std::pair{Motion::pause, Hold::pause}, {Motion::hint, Hold::hint}}) {
        carry(motion);
        const sim::World held = party.world();
        party.hold(cam, {sim::kRight}, 10s);
        EXPECT_EQ(party.world().players, held.players);
        EXPECT_EQ(cam.body(3).x, sim::to_pixels(party.player(3).x));
        EXPECT_EQ(cam.client->status().hold, hold);
        EXPECT_TRUE(cam.client->view().paused);
        cam.propose(Motion::resume);
        party.run(900ms);
        EXPECT_EQ(party.world().clock, held.clock);
        party.run(200ms);
        EXPECT_FALSE(ann.client->view().paused);
    }
}

TEST_F(Votes, LeaveNoPauseBehindThatNobodyCouldEnd) {
    party.add({.nickname = "Plain"});
    carry(Motion::pause);
    ASSERT_TRUE(party.world().paused);
    for (Machine* machine : {&ann, &bob, &cam}) party.leave(*machine);
    party.run(1100ms);
    EXPECT_FALSE(party.world().paused);
}

TEST_F(Votes, RestartAndSkip) {
    const sim::Length start = party.player(3).x;
    party.hold(cam, {sim::kRight}, 1s);
    carry(Motion::pause);
    carry(Motion::restart);
    EXPECT_EQ(cam.body(3).x, sim::to_pixels(start));
    EXPECT_EQ(cam.client->status().hold, Hold::none);
    carry(Motion::skip);
    EXPECT_EQ(cam.client->showing().level.id, "1-2");
    carry(Motion::skip);
    EXPECT_EQ(cam.client->showing().level.content, nullptr);
    EXPECT_THAT(ann.refusals(), IsEmpty());
}

TEST_F(Votes, CannotHoldOrUndoAClearedLevel) {
    ann.propose(Motion::rewind);
    for (Machine* machine : {&ann, &bob, &cam}) party.hold(*machine, {sim::kUp}, 50ms);
    EXPECT_FALSE(bob.client->status().vote);
    carry(Motion::pause);
    EXPECT_THAT(bob.refusals(), ElementsAre("not_now"));
    EXPECT_TRUE(party.world().cleared);
}

TEST(VotesInThePlayground, AreOnlyForLevels) {
    SimulatedParty party;
    const Machine& machine = party.add(native_login("Mina"));
    party.run(50ms);
    for (const Motion motion : {Motion::rewind, Motion::pause, Motion::restart, Motion::skip, Motion::hint}) {
        machine.propose(motion);
    }
    party.run(50ms);
    EXPECT_EQ(machine.refusals(), std::vector<std::string>(5, "not_now"));
}

TEST(HintWithoutAPlan, IsOnlyForASizeOfPartyThatHasAProof) {
    PlayedRun run(level_with_flags(), {1, 2});
    run.finish();
    SimulatedParty party{{.level = run.proven_level()}};
    const Machine& ann = party.add(native_login("Ann"));
    party.run(100ms);
    ann.propose(Motion::hint);
    party.run(100ms);
    EXPECT_EQ(ann.client->status().hold, Hold::hint) << "with her twin she is two";
    party.add(native_login("Bob"));
    party.add(native_login("Cam"));
    party.run(100ms);
    ann.propose(Motion::hint);
    party.run(100ms);
    EXPECT_THAT(ann.refusals(), ElementsAre("not_now"));
}

}  // namespace
}  // namespace piggyback::tests
