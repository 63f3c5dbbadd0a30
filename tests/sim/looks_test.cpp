#include "piggyback/sim/detail/looks.hpp"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace piggyback::sim {
namespace {

TEST(Looks, AreTheDefaultsForThoseWhoChooseNothing) {
    std::vector<LookWish> wishes;
    for (PlayerId id = 1; id <= kMaxPlayers; ++id) wishes.push_back({id});
    const std::vector<Look> looks = assign_looks(wishes);
    for (int at = 0; at < kMaxPlayers; ++at) EXPECT_EQ(looks[at], (Look{at % 8, at / 8}));
}

TEST(Looks, GiveAHatToWhoeverTakesAnothersColour) {
    const std::vector<LookWish> wishes{{.id = 1, .colour = 1}, {.id = 2}};
    EXPECT_EQ(assign_looks(wishes), (std::vector<Look>{{1, 1}, {1, 0}}));
}

TEST(Looks, KeepAnEarnedHatButHandOutOnlyFreeOnes) {
    for (const int hat : {kFreeHatCount, kFreeHatCount + 1, kHatCount}) {
        const std::vector<Look> looks = assign_looks(std::vector<LookWish>{{1, 0, hat}, {2, 0, hat}});
        EXPECT_EQ(looks[0].hat, hat);
        EXPECT_NE(looks[1].hat, hat);
        EXPECT_EQ(hat_price(looks[1].hat), 0);
    }
}

TEST(Looks, NeverMakeTwoOfSixteenAlikeNorGiveTwoInALevelOneColour) {
    std::mt19937 dice(1);
    // Few choices, so that many clash.
    const auto choice = [&] { return dice() % 2 == 0 ? std::optional(static_cast<int>(dice() % 3)) : std::nullopt; };
    for (int round = 0; round < 500; ++round) {
        std::vector<LookWish> wishes(16);
        for (int at = 0; at < 16; ++at) wishes[at] = {4 * at + 1 + round % 4, choice(), choice(), at % 2 == 0};
        wishes[6].kept_colour = round % kColourCount;
        const std::vector<Look> looks = assign_looks(wishes);
        std::set<std::pair<int, int>> all;
        std::set<int> in_level;
        for (int at = 0; at < 16; ++at) {
            all.emplace(looks[at].colour, looks[at].hat);
            if (wishes[at].is_distinct) in_level.insert(looks[at].colour);
            EXPECT_TRUE(wishes[at].is_distinct || !wishes[at].colour || wishes[at].colour == looks[at].colour);
        }
        ASSERT_EQ(all.size(), 16);
        ASSERT_EQ(in_level.size(), 8);
        ASSERT_EQ(looks[6].colour, wishes[6].kept_colour);
    }
}

}  // namespace
}  // namespace piggyback::sim
