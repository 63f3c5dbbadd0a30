// The one idea of each versus game.
#include <gmock/gmock.h>

#include "modes/apples/state.hpp"
#include "modes/chairs/state.hpp"
#include "modes/crown/state.hpp"
#include "modes/firework/state.hpp"
#include "modes/owl/state.hpp"
#include "modes/tower/state.hpp"
#include "modes/tug/state.hpp"
#include "modes/volley/state.hpp"
#include "round_rig.hpp"

namespace piggyback::tests {
namespace {

namespace games = sim::modes;
using sim::versus::team_score;

TEST(CrownThief, IsStolenByLandingOnItsWearerButNotAtOnce) {
    RoundRig rig("crown-1", 2);
    rig.start();
    rig.put(1, 0, 150);
    rig.run(2);
    rig.put(2, 0, 220);
    rig.run(games::crown::kGrace - 10);
    EXPECT_EQ(rig.player(2).carrier, 1);
    EXPECT_EQ(games::crown::wearer_of(rig.world), &rig.player(1));
    rig.run(20);
    EXPECT_EQ(games::crown::wearer_of(rig.world), &rig.player(2));
    EXPECT_EQ(rig.player(1).score, games::crown::kGrace);
}

TEST(HotRocket, PassesByTouchAndCostsItsLastHolderAHeart) {
    RoundRig rig("firework-1", 2);
    rig.start();
    ASSERT_TRUE(rig.run_until([&] { return rig.world.mode_state[games::firework::kFuse] > 0; }, 200));
    const sim::PlayerId first = games::firework::holds_firework(rig.player(1)) ? 1 : 2;
    rig.put(first, 0);
    rig.put(3 - first, 50);
    ASSERT_TRUE(rig.run_until([&] { return games::firework::holds_firework(rig.player(3 - first)); }, 100));
    rig.run(20);
    rig.put(first, -200);
    rig.run(800);
    EXPECT_EQ(rig.player(first).hearts, 3);
    EXPECT_EQ(rig.player(3 - first).hearts, 2);
}

TEST(Crumble, SlabsGiveWayAndComeBackUntilTheEdgesCloseIn) {
    RoundRig rig("crumble-1", 2);
    rig.start();
    rig.run(2);
    const sim::PropState& slab = rig.world.props.at(rig.player(1).carrier - sim::kFirstProp);
    EXPECT_TRUE(rig.run_until([&] { return slab.on; }, 62));
    EXPECT_TRUE(rig.run_until([&] { return !slab.on; }, 400));
    rig.player(1).hearts = rig.player(2).hearts = 3;
    rig.set_time(60 * sim::kStepsInSecond);
    rig.run(110);
    EXPECT_THAT(sim::versus::footings_of(rig.world, rig.level->rules), testing::IsEmpty());
}

TEST(RoughRaft, TipsTowardTheWeightAndThoseOnItSlideThatWay) {
    for (const int side : {-1, 1}) {
        RoundRig rig("raft-1", 2);
        rig.start();
        rig.put(1, side * 200, -25);
        rig.put(2, side * 140, -25);
        const sim::Length before = rig.player(2).x;
        rig.run(60);
        EXPECT_GT(side * (rig.player(2).x - before), 20 * sim::kPixel);
    }
}

TEST(MusicalStools, CountAHeadAsHalfAStool) {
    RoundRig rig("chairs-1", 3);
    rig.start();
    rig.run(games::chairs::kCountAt - 100);
    const auto up = std::ranges::find(rig.world.props, true, &sim::PropState::on);
    ASSERT_EQ(std::ranges::count(rig.world.props, true, &sim::PropState::on), 1);
    const sim::Box stool = sim::layout_of(rig.world, rig.level->rules).at(up - rig.world.props.begin()).box;
    for (const sim::PlayerId id : {1, 2, 3}) {
        rig.player(id).x =
            stool.left + (id == 3 ? 3 * sim::kBodySize * (stool.left > 18 * sim::kBodySize ? -1 : 1) : 0);
        rig.player(id).y = stool.top + (id - 1) * sim::kBodySize;
    }
    rig.run(100);
    EXPECT_THAT((std::array{rig.player(1).score, rig.player(2).score, rig.player(3).score}),
                testing::ElementsAre(2, 1, 0));
}

TEST(OwlsWatch, CatchesWhoeverWalksButNotWhoIsCarried) {
    RoundRig rig("owl-1", 2);
    rig.start();
    ASSERT_TRUE(rig.run_until([&] { return rig.world.mode_state[games::owl::kMood] == games::owl::kWatching; }, 400));
    rig.put(1, 0);
    rig.put(2, 0, 50);
    rig.run(5);
    rig.keys[1] = sim::kRight;
    rig.run(1);
    EXPECT_EQ(rig.player(1).presence, sim::Presence::out);
    EXPECT_EQ(rig.player(2).presence, sim::Presence::here);
    EXPECT_EQ(rig.player(2).x, rig.player(1).x);
}

TEST(Windfall, CountsAnAppleDoubleOnPiggybackAndGivesItToTheHigher) {
    RoundRig rig("apples-1", 2);
    rig.start();
    std::vector<games::apples::Apple> apples;
    const auto is_next_plain = [&] {
        apples = games::apples::apples_of(rig.world, rig.level->rules);
        return !apples.empty() && apples.back().sort == games::apples::Apple::Sort::plain &&
               apples.back().box.bottom == rig.level->rules.spawn.bottom + 135 * sim::kPixel +
                                               apples.back().box.bottom % games::apples::kFallSpeed;
    };
    ASSERT_TRUE(rig.run_until(is_next_plain, 2000));
    rig.put(1, 0);
    rig.put(2, 0, 50);
    rig.player(1).x = rig.player(2).x = apples.back().box.left;
    rig.player(1).score = rig.player(2).score = 0;
    rig.run(25);
    EXPECT_EQ(rig.player(1).score, 0);
    EXPECT_EQ(rig.player(2).score, 2);
}

TEST(FenceFeud, GivesAPanelToTheLastTeamThatPassed) {
    RoundRig rig("paint-1", 2);
    rig.start();
    const auto sweep = [&](sim::PlayerId id) {
        rig.put(3 - id, -475);
        rig.put(id, 10);
        rig.keys[id] = sim::kRight;
        rig.run(70);
        rig.keys = {};
    };
    rig.put(1, -475);
    rig.put(2, 10);
    sweep(2);
    EXPECT_EQ(team_score(rig.world, rig.player(2).team), 5);
    sweep(1);
    EXPECT_EQ(team_score(rig.world, rig.player(1).team), 5);
    EXPECT_EQ(team_score(rig.world, rig.player(2).team), 1);
}

TEST(TallOrder, ScoresTheStoreyAtTheWhistleOnAnyonesHead) {
    RoundRig rig("tower-1", 2);
    rig.start();
    rig.put(1, 0);
    rig.put(2, 0, 50);
    rig.run(games::tower::kWhistleAt);
    EXPECT_EQ(team_score(rig.world, rig.player(1).team), 1);
    EXPECT_EQ(team_score(rig.world, rig.player(2).team), 2);
    rig.run(games::tower::kTurn - games::tower::kWhistleAt + 20);
    EXPECT_EQ(rig.player(2).carrier, 0) << "the gust takes it down";
}

TEST(Snoutball, SendsAHeaderOverTheNetAndScoresWhereItLands) {
    RoundRig rig("volley-1", 2);
    rig.start();
    const std::vector<sim::Prop>& props = sim::layout_of(rig.world, rig.level->rules);
    const auto index = std::ranges::find(props, sim::Kind::ball, &sim::Prop::kind) - props.begin();
    const sim::Length x = sim::box_of(props[index], rig.world.props[index]).middle_x();
    const int served_to = x < games::volley::net_of(rig.world, rig.level->rules).left ? 1 : 2;
    const sim::PlayerId server = rig.player(1).team == served_to ? 1 : 2;
    rig.player(server).x = x - sim::kBodySize / 2;
    rig.put(3 - server, served_to == 1 ? 470 : -470);
    ASSERT_TRUE(rig.run_until([&] { return team_score(rig.world, 1) + team_score(rig.world, 2) > 0; }, 600));
    EXPECT_EQ(team_score(rig.world, served_to), 1);
}

TEST(HeaveHo, IsWonOnTheBeatAndLostByMashing) {
    RoundRig rig("tug-1", 2);
    rig.start();
    while (!rig.world.cleared) {
        const int next = sim::versus::time_of(rig.world) + 1;
        const bool is_beat =
            next % games::tug::kPulse == 0 && games::tug::is_beat(rig.world, next / games::tug::kPulse);
        rig.keys = {0, is_beat ? sim::kJump : sim::Keys{}, next % 10 < 5 ? sim::kJump : sim::Keys{}};
        rig.run(1);
    }
    EXPECT_EQ(team_score(rig.world, rig.player(1).team), 2);
    EXPECT_EQ(team_score(rig.world, rig.player(2).team), 0);
}

}  // namespace
}  // namespace piggyback::tests
