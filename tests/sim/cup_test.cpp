#include "piggyback/sim/detail/cup.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

namespace piggyback::sim {
namespace {

Cup cup_of(int players, int rounds) {
    Cup cup{.id = "cup", .rounds = rounds};
    for (PlayerId id = 1; id <= players; ++id) enter_cup(cup, id, "P" + std::to_string(id), false);
    return cup;
}

/// Places by id.
void count_places(Cup& cup, const std::vector<int>& places) {
    Outcome outcome;
    for (const int place : places)
        outcome.placings.push_back({static_cast<PlayerId>(outcome.placings.size()) + 1, place});
    count_round(cup, outcome, {});
}

std::vector<int> points_in(const Cup& cup) {
    std::vector<int> points(cup.entries.size());
    std::ranges::transform(cup.entries, points.begin(), &CupEntry::points);
    return points;
}

TEST(CupPoints, AreOneForEachWhoWasBeatenAndOneForWinning) {
    Cup cup = cup_of(4, 5);
    count_places(cup, {2, 1, 4, 2});
    EXPECT_THAT(points_in(cup), testing::ElementsAre(1, 4, 0, 1));
    count_places(cup, {1, 2, 1, 2});
    EXPECT_THAT(points_in(cup), testing::ElementsAre(4, 4, 3, 1));
    count_places(cup, {1, 1, 1, 1});
    EXPECT_THAT(points_in(cup), testing::ElementsAre(4, 4, 3, 1)) << "a draw is no win";
}

TEST(CupPoints, StartAtTheMeanForALatecomerAndWaitForOneWhoLeft) {
    Cup cup = cup_of(3, 5);
    count_places(cup, {1, 2, 3});
    count_places(cup, {1, 2, 3});
    enter_cup(cup, 4, "Late", false);
    EXPECT_EQ(cup.find(4)->points, 2);
    leave_cup(cup, 1);
    EXPECT_EQ(standings_of(cup).size(), 3U);
    enter_cup(cup, 1, "Other", false);
    EXPECT_EQ(cup.find(1)->points, 1);
    enter_cup(cup, 5, "P1", false);
    EXPECT_EQ(cup.find(5)->points, 6);
}

TEST(CupTie, GoesToMoreWinsThenToADeciderAndIsSharedAfterThree) {
    Cup by_wins = cup_of(4, 2);
    count_places(by_wins, {1, 2, 3, 4});
    count_places(by_wins, {4, 2, 3, 1});
    EXPECT_THAT(points_in(by_wins), testing::ElementsAre(4, 4, 2, 4));
    EXPECT_EQ(standings_of(by_wins).at(2).entry->player, 2);
    ASSERT_TRUE(by_wins.needs_decider());

    Cup decided = by_wins;
    count_places(decided, {4, 1, 2, 3});
    EXPECT_TRUE(decided.is_over);
    EXPECT_THAT(points_in(decided), testing::ElementsAre(4, 4, 2, 5)) << "only the two leaders can score";

    for (int deciders = 0; deciders < kMostDeciders; ++deciders) {
        EXPECT_FALSE(by_wins.is_over);
        count_places(by_wins, {1, 3, 3, 1});
    }
    EXPECT_TRUE(by_wins.is_over);
    EXPECT_EQ(standings_of(by_wins).at(1).place, 1);
}

TEST(Awards, DifferForSixteenAndGoToWhoStandsOut) {
    std::mt19937 dice(1);
    std::vector<Feats> feats(16);
    for (Feats& each : feats) std::ranges::generate(each, [&] { return 500 + static_cast<int>(dice() % 500); });
    feats[7][static_cast<int>(Feat::falls)] = 9000;
    const std::vector<Feat> awards = awards_for(feats);
    EXPECT_EQ(std::set(awards.begin(), awards.end()).size(), 16U);
    EXPECT_EQ(awards[7], Feat::falls);
}

}  // namespace
}  // namespace piggyback::sim
