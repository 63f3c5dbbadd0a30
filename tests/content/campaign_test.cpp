#include <fmt/core.h>
#include <gmock/gmock.h>

#include <array>
#include <random>
#include <set>

#include "piggyback/content/detail/bot_friend.hpp"
#include "piggyback/content/detail/heading.hpp"
#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/detail/trials.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/recording.hpp"
#include "support/sweep.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kFolder = PIGGYBACK_BUILD_DIR "/share/piggyback/levels";
constexpr std::array kLooks{"meadow", "harbour", "peaks", "mill", "caves", "night", "circus", "garden",
                            "market", "toybox",  "farm",  "rink", "attic", "ruins", "lab",    "moon"};
/// The first so many worlds were in 1.0.0.
constexpr std::size_t kReleasedWorlds = 6;

std::vector<std::string> expected_ids(std::size_t worlds = kLooks.size()) {
    std::vector<std::string> ids;
    for (std::size_t world = 1; world <= worlds; ++world) {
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
    EXPECT_EQ(level.look, kLooks.at(std::stoi(GetParam()) - 1));
}

TEST_P(Campaign, IsClearedByItsPlanForEveryParty) {
    const Level level = load();
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; ++players) {
        const TrialResult proof = play_on(level, start_of(level, players));
        EXPECT_TRUE(proof.cleared) << players << " players: " << proof.trouble;
        EXPECT_LT(proof.steps, read_heading(campaign_path(kFolder, GetParam())).par().value_or(0))
            << players << " players";
        EXPECT_FALSE(proof.has_truffle) << players << " players find the truffle without trying";
        EXPECT_LE(players == sim::kLargestParty ? proof.most_idle : 0, 0.5) << "one of eight is idle";
    }
}

TEST_P(Campaign, IsClearedWithItsOneTruffle) {
    const Level level = load();
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; players += tests::sweep_size(3, 1)) {
        const auto is_truffle = [](const sim::Prop& prop) { return prop.kind == sim::Kind::truffle && prop.present; };
        EXPECT_EQ(std::ranges::count_if(level.rules.props(players), is_truffle), 1);
        const TrialResult proof = play_on(level, start_of(level, players), {.wants_truffle = true});
        EXPECT_TRUE(proof.cleared) << players << " players: " << proof.trouble;
    }
}

TEST_P(Campaign, IsClearedFromEveryLegWhichTakesHalfAMinuteAtMost) {
    const Level level = load();
    ASSERT_TRUE(has_plan_in_legs(level));
    for (int leg = 0; leg < sim::leg_count(level.rules); ++leg) {
        for (int players = sim::kSmallestParty; players <= sim::kLargestParty; players += tests::sweep_size(3, 1)) {
            SCOPED_TRACE(testing::Message() << players << " players, leg " << leg + 1);
            const sim::World start = start_of(level, players, leg);
            EXPECT_EQ(sim::leg_of(start, level.rules), leg);
            const TrialResult proof = play_on(level, start);
            EXPECT_TRUE(proof.cleared) << proof.trouble;
            EXPECT_LE(proof.leg_steps, 30 * sim::kStepsInSecond);
        }
    }
}

TEST_P(Campaign, IsClearedAloneFromEveryLeg) {
    const Level level = load();
    for (int leg = 0; leg < sim::leg_count(level.rules); ++leg) {
        const TrialResult proof = play_on(level, start_of(level, 2, leg), {.is_alone = true});
        EXPECT_TRUE(proof.cleared) << "leg " << leg + 1 << ": " << proof.trouble;
    }
}

class ReleasedCampaign : public Campaign {};

TEST_P(ReleasedCampaign, IsClearedInFormat1) {
    const Level older = in_format_1(load());
    EXPECT_EQ(older.rules.rules_version, 1);
    EXPECT_THAT(older.problems, testing::IsEmpty());
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; players += tests::sweep_size(3, 1)) {
        const Proof proof = prove(older, players);
        EXPECT_TRUE(proof.cleared) << players << " players: " << proof.trouble;
    }
}

/// Random keys, and people who join, leave, drop out and come back. At least two stay.
void mash(sim::World& world, const sim::Level& rules, std::mt19937& dice) {
    using What = sim::RecordedEvent::What;
    sim::Inputs keys{};
    for (int steps = 500 + static_cast<int>(dice() % 1500); steps > 0 && !world.cleared; --steps) {
        const auto id = static_cast<sim::PlayerId>(1 + dice() % sim::kLargestParty);
        if (dice() % 3 == 0) keys.at(id) = static_cast<sim::Keys>(dice() % 32);
        const What what = std::array{What::join, What::come_back, What::leave, What::drop_out}.at(
            dice() % (world.players.size() > 2 ? 4 : 2));
        if (dice() % 100 == 0) sim::perform(world, rules, {.what = what, .id = id}, 0);
        sim::step(world, rules, keys);
    }
}

TEST_P(Campaign, IsClearedAfterMashingByTryingTheLegAgain) {
    const Level level = load();
    std::mt19937 dice(('0' + std::stoi(GetParam())) * 10 + GetParam().back());
    for (int run = 0; run < tests::sweep_size(1, 20) * sim::leg_count(level.rules); ++run) {
        sim::World world = start_of(level, 2 + static_cast<int>(dice() % 7), run % sim::leg_count(level.rules));
        mash(world, level.rules, dice);
        sim::step(world, level.rules, {});
        if (world.cleared) continue;
        ASSERT_TRUE(
            sim::perform(world, level.rules, {.what = sim::RecordedEvent::What::retry, .id = world.players[0].id}, 0));
        const TrialResult proof = play_on(level, world);
        EXPECT_TRUE(proof.cleared) << "run " << run << ", " << world.players.size() << " players, leg "
                                   << sim::leg_of(world, level.rules) + 1 << ": " << proof.trouble;
    }
}

TEST_P(Campaign, IsClearedWithABotFriendByDoingWhatItWishes) {
    const auto level = std::make_shared<const Level>(load());
    for (const sim::PlayerId person : {1, 2}) {
        sim::World world = start_of(*level, 2);
        const auto retry = [&] {
            sim::perform(world, level->rules, {.what = sim::RecordedEvent::What::retry, .id = person, .value = 1}, 0);
        };
        retry();
        BotFriend bot(level, 3 - person, person);
        std::map<int, int> retries;
        for (sim::Inputs keys{}; !world.cleared;) {
            const sim::World predicted = world;
            keys.at(3 - person) = bot.steer(predicted, world);
            keys.at(person) = bot.wish().keys;
            sim::step(world, level->rules, keys);
            if (!bot.is_lost()) continue;
            const int leg = sim::leg_of(world, level->rules);
            ASSERT_LT(retries[leg]++, kMostRetries)
                << "leg " << leg + 1 << ", as player " << person << ": " << Pilot(*level, world).describe(world);
            retry();
            bot.start_over();
        }
    }
}

TEST_P(Campaign, IsNotClearedByRushing) {
    const Level level = load();
    for (int players = sim::kSmallestParty; players <= sim::kLargestParty; ++players) {
        EXPECT_FALSE(is_cleared_by_rushing(level, players)) << players << " players";
    }
}

std::string name_of(const testing::TestParamInfo<std::string>& id) {
    return fmt::format("{}_{}", std::stoi(id.param), id.param.back());
}

INSTANTIATE_TEST_SUITE_P(, Campaign, testing::ValuesIn(expected_ids()), name_of);
INSTANTIATE_TEST_SUITE_P(, ReleasedCampaign, testing::ValuesIn(expected_ids(kReleasedWorlds)), name_of);

TEST(CampaignFolder, IsClearedByClumsyBotsNineteenTimesInTwenty) {
    for (int seed = 1; seed <= tests::sweep_size(1, 10); ++seed) {
        int tries = 0;
        std::vector<std::string> failures;
        for (const std::string& id : expected_ids()) {
            const Level level = load_level(campaign_path(kFolder, id));
            for (int players = sim::kSmallestParty; players <= sim::kLargestParty;
                 players += tests::sweep_size(3, 1), ++tries) {
                const TrialResult proof = play_on(level, start_of(level, players), {.clumsy = seed});
                if (!proof.cleared) failures.push_back(fmt::format("{} with {}: {}", id, players, proof.trouble));
            }
        }
        EXPECT_LE(20 * std::ssize(failures), tries) << "seed " << seed << testing::PrintToString(failures);
    }
}

TEST(CampaignFolder, ListsTwentyShortLevelsThatFitAScreenAndAreClearedInHalfAMinute) {
    const std::vector<std::string> ids = load_playlist(kFolder).short_ids;
    EXPECT_GE(ids.size(), 20U);
    for (const std::string& id : ids) {
        const Level level = load_level(campaign_path(kFolder, id));
        const sim::Box& view = level.rules.view;
        EXPECT_TRUE(view.right - view.left <= 32 * sim::kBodySize && view.top - view.bottom <= 18 * sim::kBodySize)
            << id;
        EXPECT_LT(prove(level, 4).steps, 30 * sim::kStepsInSecond) << id;
    }
}

TEST(CampaignFolder, GivesNoTwoLevelsOneTitle) {
    std::set<std::string> titles;
    for (const std::string& id : expected_ids()) {
        const Heading heading = read_heading(campaign_path(kFolder, id));
        EXPECT_TRUE(titles.insert(heading.title("en")).second && titles.insert(heading.title("ko")).second) << id;
    }
}

TEST(CampaignFolder, HoldsSixteenWorldsOfFourLevels) {
    EXPECT_THAT(campaign_ids(kFolder), testing::UnorderedElementsAreArray(expected_ids()));
}

}  // namespace
}  // namespace piggyback::content
