#include <gtest/gtest.h>

#include "input/twin.hpp"
#include "modes/level/game/ghosts.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "support/played_run.hpp"
#include "support/small_level.hpp"
#include "text/clock_text.hpp"

namespace piggyback::game {
namespace {

TEST(Twin, TakesTheKeysAfterASwapAndSharesThemWhileBothAreHeld) {
    const wire::Roster alone{.seats = {1, 0, 0, 2}, .twin = 2};
    const sim::SlotKeys keys{sim::kLeft};
    Twin twin;
    EXPECT_EQ(twin.share(keys, alone), keys);
    twin.swap();
    EXPECT_EQ(twin.share(keys, alone), (sim::SlotKeys{0, 0, 0, sim::kLeft}));
    EXPECT_EQ(twin.share(keys, {.seats = {1}}), keys) << "a friend has taken it over";
    twin.both = true;
    EXPECT_EQ(twin.share(keys, alone), (sim::SlotKeys{sim::kLeft, 0, 0, sim::kLeft}));
}

TEST(Ghosts, ClearTheLevelAndThenStartAgain) {
    const content::SharedLevel level = tests::small_level();
    Ghosts ghosts(level, sim::begin(level->rules, std::vector{3, 5}));
    const double start = ghosts.view().bodies.at(0).x;
    const auto comes_to = [&](bool cleared) {
        for (int frame = 0; frame < 1200 && ghosts.view().cleared != cleared; ++frame) ghosts.advance(1.0 / 60);
        return ghosts.view().cleared == cleared;
    };
    ASSERT_TRUE(comes_to(true));
    EXPECT_EQ(ghosts.view().bodies.at(1).id, 5);
    ASSERT_TRUE(comes_to(false));
    EXPECT_NEAR(ghosts.view().bodies.at(0).x, start, 10);
}

TEST(Ghosts, PlayTheProofOfThePartysLegForThePartysPlayersOverAndOver) {
    tests::PlayedRun run(tests::level_with_flags(), {1, 2});
    run.finish();
    const content::SharedLevel level = run.proven_level();
    Ghosts ghosts(level, sim::begin_at_leg(level->rules, std::vector{3, 5}, 1));
    EXPECT_EQ(ghosts.player_for(ghosts.view().bodies.at(0).id), 3);
    EXPECT_EQ(ghosts.player_for(ghosts.view().bodies.at(1).id), 5);
    std::vector<double> places;
    for (int frame = 0; frame < 400; ++frame, ghosts.advance(1.0 / 60))
        places.push_back(ghosts.view().bodies.at(0).x / sim::kBodyPixels);
    EXPECT_NEAR(std::ranges::min(places), 20, 1.5);
    EXPECT_NEAR(std::ranges::max(places), 35, 1.5);
    EXPECT_LT(places.back(), 34) << "it has started again";
}

TEST(Ghosts, StandStillForASecondAtMostAndFollowThePlanForASizeThatHasNoProof) {
    tests::PlayedRun run(tests::small_level(), {1, 2});
    run.hold(0, 300);
    run.finish();
    const content::SharedLevel level = run.proven_level();
    const auto moves_within = [&](double seconds, const std::vector<sim::PlayerId>& ids) {
        Ghosts ghosts(level, sim::begin(level->rules, ids));
        const double start = ghosts.view().bodies.back().x;
        ghosts.advance(seconds);
        return ghosts.view().bodies.back().x != start;
    };
    EXPECT_FALSE(moves_within(0.9, {1, 2}));
    EXPECT_TRUE(moves_within(1.2, {1, 2})) << "the proof stood for three seconds";
    EXPECT_TRUE(moves_within(0.9, {1, 2, 3}));
}

TEST(ClockText, ShowsMinutesSecondsAndTenths) {
    EXPECT_EQ(clock_text(0, false), "0:00");
    EXPECT_EQ(clock_text(5999, true), "0:59.9");
    EXPECT_EQ(clock_text(6740, true), "1:07.4");
    EXPECT_EQ(clock_text(360'000, false), "60:00");
}

}  // namespace
}  // namespace piggyback::game
