#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>

#include "piggyback/content/plan.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kFolder = PIGGYBACK_BUILD_DIR "/share/piggyback/levels";
constexpr std::array kLooks{"meadow", "harbour", "peaks", "mill", "caves", "night"};

std::vector<std::string> expected_ids() {
    std::vector<std::string> ids;
    for (std::size_t world = 1; world <= kLooks.size(); ++world) {
        for (int level = 1; level <= 4; ++level) ids.push_back(fmt::format("{}-{}", world, level));
    }
    return ids;
}

class Campaign : public testing::TestWithParam<std::string> {
protected:
    static Level load() { return load_level(campaign_path(kFolder, GetParam())); }
};

TEST_P(Campaign, IsSoundWithBothTitlesAndItsWorldsLook) {
    const Level level = load();
    EXPECT_THAT(level.problems, testing::IsEmpty());
    EXPECT_NE(level.title("en"), GetParam()) << "it has no title";
    EXPECT_NE(level.title("ko"), level.title("en")) << "it has no title_ko";
    EXPECT_EQ(level.look, kLooks.at(GetParam()[0] - '1'));
}

TEST_P(Campaign, IsClearedByItsPlanForEveryParty) {
    const Level level = load();
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; ++players) {
        const Proof proof = prove(level, players);
        EXPECT_TRUE(proof.cleared) << players << " players: " << proof.trouble;
    }
}

TEST_P(Campaign, IsNotClearedByRushing) {
    const Level level = load();
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; ++players) {
        EXPECT_FALSE(is_cleared_by_rushing(level, players)) << players << " players";
    }
}

std::string name_of(const testing::TestParamInfo<std::string>& id) {
    return {id.param[0], '_', id.param[2]};
}

INSTANTIATE_TEST_SUITE_P(, Campaign, testing::ValuesIn(expected_ids()), name_of);

TEST(CampaignFolder, HoldsSixWorldsOfFourLevels) {
    EXPECT_EQ(campaign_ids(kFolder), expected_ids());
}

}  // namespace
}  // namespace piggyback::content
