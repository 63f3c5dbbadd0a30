// Dash and recordings, through the real server and clients.
#include <gmock/gmock.h>

#include "piggyback/content/runner.hpp"
#include "support/simulated_party.hpp"
#include "support/small_level.hpp"
#include "support/small_tables.hpp"

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using wire::Motion;

const client::Impairment kBadLink{.lag = 100ms, .jitter = 10ms, .loss = 0.05};

/// By way of its file.
sim::World verified(const content::Played& played) {
    return content::verify(content::read_replay(content::write_replay(played.replay))).world;
}

class DashParty : public testing::Test {
protected:
    void let_run(Machine& machine) {
        machine.before_frame = [this](Machine& self) { party.set_keys(self, {keys[self.id]}); };
        machine.on_frame = [this](Machine& self) {
            const sim::World* world = self.client->predicted_world();
            keys[self.id] = world != nullptr ? content::runner_keys(*world, self.own()) : 0;
        };
    }

    bool ends() {
        const bool ended = party.run_until([&] { return party.world().cleared; }, 60s);
        party.run(1s);
        return ended;
    }

    sim::Inputs keys{};
    std::vector<server::ScoreJob> jobs;
    SimulatedParty party{{.dash = small_dash(),
                          .mode = server::Opening::dash,
                          .send_errand = [this](server::ScoreJob job) { jobs.push_back(std::move(job)); }}};
};

TEST_F(DashParty, IsRunOverABadLinkAndEveryoneKeepsTheServersScore) {
    Machine& near = party.add(native_login("Near"));
    Machine& far = party.add(native_login("Far"), kBadLink);
    let_run(near);
    let_run(far);
    party.run(25s);
    EXPECT_EQ(far.client->showing().level.content->rules.tables, small_dash()->rules.tables);
    EXPECT_EQ(party.player(far.own()).presence, sim::Presence::here);
    Machine& late = party.add(native_login("Late"));
    near.before_frame = far.before_frame = nullptr;
    ASSERT_TRUE(ends());
    ASSERT_EQ(jobs.size(), 1);
    const sim::Tally tally = party.world().dash->tally;
    EXPECT_GT(tally.stage(), 0);
    EXPECT_EQ(verified(std::get<content::Played>(jobs[0].what)).dash->tally, tally);
    for (const Machine* machine : {&near, &far}) {
        const std::vector<content::Played> played = machine->client->poll_played(true);
        ASSERT_EQ(played.size(), 1);
        EXPECT_EQ(verified(played[0]).dash->tally, tally);
    }
    EXPECT_TRUE(late.client->poll_played(true).empty()) << "it never ran";
}

TEST_F(DashParty, KeepsARunThatIsGivenUpAndCannotBeRewound) {
    Machine& machine = party.add(native_login("Mina"));
    party.run(4s);
    EXPECT_THAT(party.playing(), ElementsAre(1));
    const std::uint32_t course = party.world().dash->seed;
    machine.propose(Motion::rewind);
    machine.propose(Motion::restart);
    party.run(500ms);
    machine.propose(Motion::restart);
    party.run(2500ms);
    EXPECT_THAT(machine.refusals(), ElementsAre("not_now"));
    EXPECT_NE(party.world().dash->seed, course);
    party.leave(machine);
    EXPECT_EQ(jobs.size(), 2);
    const std::vector<content::Played> played = machine.client->poll_played(true);
    ASSERT_EQ(played.size(), 2);
    EXPECT_NEAR(sim::to_seconds(verified(played[0]).clock), 3, 0.2);
    EXPECT_NEAR(sim::to_seconds(verified(played[1]).clock), 2, 0.2);
}

TEST_F(DashParty, WaitsAtItsResultsUnlessNobodyCanAskForMore) {
    party.add({.nickname = "Plain"});
    Machine& native = party.add(native_login("Mina"));
    ASSERT_TRUE(ends());
    party.run(10s);
    EXPECT_TRUE(party.world().cleared);
    party.leave(native);
    EXPECT_FALSE(party.world().cleared);
}

TEST_F(DashParty, LosesNoPartOfTheRecordingWhileAWindowIsStuck) {
    Machine& stuck = party.add(native_login("Stuck"));
    let_run(party.add(native_login("Mina")));
    party.run(2s);
    stuck.rendering = false;
    party.run(40s);
    stuck.rendering = true;
    party.run(300ms);
    EXPECT_GT(verified(stuck.client->poll_played(true).at(0)).clock, 4000);
}

TEST_F(DashParty, PassesOnOnlySoManySubmissions) {
    Machine& machine = party.add(spectator_login());
    party.run(100ms);
    for (int i = 0; i < 5; ++i) machine.client->request(wire::ReplayFile{"{}"});
    party.run(100ms);
    EXPECT_EQ(jobs.size(), 4);
    EXPECT_THAT(machine.refusals(), ElementsAre("busy"));
}

TEST(Recording, OfARunAfterALevelAloneDoesNotCountTheTwin) {
    SimulatedParty party({.dash = small_dash(), .level = small_level(far_door())});
    Machine& mina = party.add(native_login("Mina"));
    party.run(1s);
    ASSERT_THAT(party.playing(), ElementsAre(1, 2));
    mina.client->request(wire::Proposal{Motion::level, content::kDashId});
    party.run(3s);
    const sim::HighScore line = content::high_score_of(mina.client->poll_played(true).at(0));
    EXPECT_EQ(line.names, "Mina");
    EXPECT_EQ(line.players, 1);
}

TEST(Recording, OfALevelHasItsEditsJoinsLeavesPausesAndRewinds) {
    SimulatedParty party({.level = small_level(door_at_spawn())});
    Machine& mina = party.add(native_login("Mina"), kBadLink);
    party.run(1s);
    party.hold(mina, {sim::kRight}, 300ms);
    party.server().handle_level({.level = small_level(door_at_spawn(), "Edited"), .is_revision = true});
    Machine& second = party.add(native_login("Second"));
    Machine& third = party.add(native_login("Third"));
    party.run(2s);
    party.hold(third, {sim::kRight | sim::kJump}, 500ms);
    party.leave(third);
    party.run(3s);
    for (const Motion motion : {Motion::pause, Motion::rewind}) {
        for (const Machine* machine : {&mina, &second}) machine->propose(motion);
        party.run(2s);
    }
    party.hold(mina, {sim::kUp}, 300ms);
    party.hold(second, {sim::kUp}, 1s);
    ASSERT_TRUE(party.world().cleared);
    const std::vector<content::Played> played = mina.client->poll_played();
    ASSERT_EQ(played.size(), 1);
    EXPECT_EQ(verified(played[0]).players, party.world().players);
    using What = sim::RecordedEvent::What;
    for (const What what : {What::carry_over, What::join, What::leave, What::rewind}) {
        EXPECT_GT(std::ranges::count(played[0].replay.recording.events(), what, &sim::RecordedEvent::what), 0);
    }
}

}  // namespace
}  // namespace piggyback::tests
