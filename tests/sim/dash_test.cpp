#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <random>
#include <set>

#include "piggyback/content/runner.hpp"
#include "support/small_tables.hpp"

namespace piggyback::sim {
namespace {

using testing::ElementsAre;

/// Stages begin at 0, 100, 200 and 300, and give 1, 2, 3 and 4 a second. Items are worth 10 and 250.
Tables hundreds() {
    Tables tables{.items = {{1, 10 * kPoint}, {2, 250 * kPoint}}};
    for (int stage = 0; stage < 4; ++stage) {
        tables.stages.push_back({stage, kPoint * 100 * stage, (stage + 1) * kPoint / 100, {0, 1}});
    }
    return tables;
}

Tally after(int steps, const Tables& tables) {
    Tally tally;
    for (int i = 0; i < steps; ++i) tally.add_step(tables);
    return tally;
}

TEST(Tally, EntersAStageOnReachingItsThresholdExactly) {
    EXPECT_EQ(after(9999, hundreds()).stage(), 0);
    EXPECT_THAT(after(10'000, hundreds()).steps, ElementsAre(10'000, 0));
}

TEST(Tally, EntersTheStageAt100With95AndATenPointItem) {
    Tally tally = after(9500, hundreds());
    tally.add_item(hundreds(), 0);
    EXPECT_EQ(tally.stage(), 1);
    tally.add_step(hundreds());
    EXPECT_EQ(content::score_text(tally.score), "105.02");
}

TEST(Tally, CrossesSeveralStagesWithOneItem) {
    Tally tally = after(1, hundreds());
    tally.add_item(hundreds(), 1);
    EXPECT_THAT(tally.steps, ElementsAre(1, 0, 0));
}

TEST(Tally, StaysInTheLastStageForEverAndNeverOverflows) {
    Tables tables = hundreds();
    tables.items[1].score = 1'000'000'000 * kPoint;
    Tally tally;
    for (int i = 0; i < 200; ++i) tally.add_item(tables, 1);
    EXPECT_EQ(tally.stage(), 3);
    EXPECT_EQ(tally.score, kTopScore);
}

TEST(Tally, IsExactWithARateThatBinaryCannotHold) {
    const auto dash = tests::small_dash("0.1");
    EXPECT_THAT(after(30'000, *dash->rules.tables).steps, ElementsAre(30'000, 0));
    EXPECT_EQ(after(29'999, *dash->rules.tables).score, 29'999 * kPoint / 1000);
}

// The sum is kept here in thousandths of a point a second, from the numbers as written and from the treats that vanish.
RC_GTEST_PROP(DashScore, IsTimeAtEachRatePlusItems, (unsigned seed)) {
    std::mt19937 dice(seed);
    const auto decimal = [](std::int64_t thousandths) { return std::to_string(thousandths) + "e-3"; };
    std::vector<std::int64_t> from{0};
    std::vector<std::int64_t> rate;
    std::vector<std::int64_t> worth;
    std::string stages;
    std::string items;
    std::string unlocks;
    for (unsigned id = 0, count = 1 + dice() % 8; id < count; ++id) {
        rate.push_back(static_cast<std::int64_t>(dice() % 9000));
        worth.push_back(dice() % 4 == 0 ? -1 : static_cast<std::int64_t>(dice() % 30'000));
        const std::string start = (id == 0 ? "{\"id\":" : ",{\"id\":") + std::to_string(id);
        stages += start + ",\"score\":" + decimal(from.back()) + ",\"scorePerSecond\":" + decimal(rate.back()) + "}";
        items += start + ",\"score\":" + decimal(std::abs(worth.back())) + "}";
        unlocks += start + ",\"stageId\":" + std::to_string(id) + ",\"items\":[" +
                   (worth.back() < 0 ? "" : std::to_string(id)) + "]}";
        from.push_back(from.back() + 1 + static_cast<std::int64_t>(dice() % 25'000));
    }
    from.pop_back();
    const Level level = content::load_level(tests::table_files(stages, items, unlocks)).rules;
    World world = begin(level, std::vector{1}, seed);
    std::int64_t sum = 0;
    const auto stage = [&] { return std::ranges::upper_bound(from, sum / 100) - from.begin() - 1; };
    std::set<std::uint32_t> eaten;
    for (int i = 0; i < 1200; ++i) {
        sum += rate[stage()];
        step(world, level, {0, content::runner_keys(world, 1)});
        for (const Thing& thing : things_in_sight(*world.dash)) {
            if (thing.eaten && eaten.insert(thing.roll).second) sum += 100 * worth[stage()];
        }
        RC_ASSERT(world.dash->tally.score == sum * 1000);
        RC_ASSERT(world.dash->tally.stage() == stage());
    }
}

class Running : public testing::Test {
protected:
    void start(const std::vector<PlayerId>& ids, std::uint64_t seed = 1) { world = begin(level, ids, seed); }

    /// Those in `runners` jump; the others do nothing.
    void run_until(const std::vector<PlayerId>& runners, const std::function<bool()>& has_happened) {
        for (int i = 0; i < 30'000 && !has_happened(); ++i) {
            Inputs inputs{};
            for (const PlayerId id : runners) inputs[id] = content::runner_keys(world, id);
            step(world, level, inputs);
        }
        ASSERT_TRUE(has_happened());
    }

    bool is_out(PlayerId id) const { return world.find(id)->presence == Presence::out; }
    std::int64_t prizes() const { return world.dash->tally.taken.size() > 1 ? world.dash->tally.taken[1] : 0; }

    Level level = tests::small_dash()->rules;
    World world;
};

TEST_F(Running, CanBePassedFromAnywhereAtAnySpeed) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        start({1}, seed);
        world.players[0].x = static_cast<Length>(seed % 4) * 400 * kPixel;
        const std::int64_t head_start = std::array<std::int64_t, 3>{0, 100'000, 50'000'000}.at(seed % 3) * kPixel;
        world.dash->distance += head_start;
        world.dash->beat_start += head_start;
        run_until({1}, [&] { return world.clock == 4000 || world.cleared; });
        EXPECT_FALSE(world.cleared) << "seed " << seed;
    }
}

TEST_F(Running, GetsEverFaster) {
    for (std::int64_t distance = 1 << 16; distance < std::int64_t{1} << 32; distance *= 2) {
        EXPECT_LT(dash_speed(distance), dash_speed(2 * distance));
    }
}

TEST_F(Running, EndsWhenTheLastOneIsOutAndThenScoresNothing) {
    start({1, 2});
    run_until({2}, [&] { return is_out(1); });
    EXPECT_FALSE(world.cleared);
    run_until({}, [&] { return is_out(2); });
    EXPECT_TRUE(world.cleared);
    const Dash last = *world.dash;
    step(world, level, {});
    EXPECT_EQ(*world.dash, last);
}

TEST_F(Running, BringsTheFallenAndLatecomersInAtTheNextStage) {
    start({1, 2});
    run_until({2}, [&] { return is_out(1) && world.clock > 500; });
    join(world, level, 3, 0);
    ASSERT_EQ(world.dash->tally.stage(), 0);
    EXPECT_TRUE(is_out(3));
    run_until({2}, [&] { return !is_out(1); });
    EXPECT_THAT(world.dash->tally.steps, ElementsAre(world.clock, 0));
    EXPECT_FALSE(is_out(3));
    EXPECT_GT(world.find(1)->safe_for, 100);
}

TEST_F(Running, StandsStillWhileItsLastRunnerIsInABubble) {
    start({1, 2});
    run_until({2}, [&] { return is_out(1) && world.clock > 500; });
    const Dash before = *world.dash;
    const auto stands_still = [&] {
        step(world, level, {});
        return !world.cleared && *world.dash == before;
    };
    drop_out(world, level, 2);
    EXPECT_TRUE(stands_still());
    drop_out(world, level, 1);
    come_back(world, level, 1);
    join(world, level, 3, 0);
    leave(world, level, 1);
    EXPECT_TRUE(stands_still()) << "whoever else comes and goes";

    World abandoned = world;
    leave(abandoned, level, 2);
    EXPECT_TRUE(abandoned.cleared);
    come_back(world, level, 2);
    run_until({2}, [&] { return !is_out(3); });
}

TEST_F(Running, DoesNotWaitForOneWhoDroppedOutBeforeTheLastFell) {
    start({1, 2});
    drop_out(world, level, 2);
    run_until({}, [&] { return is_out(1); });
    EXPECT_TRUE(world.cleared);
}

TEST_F(Running, SheltersOnlyThreeReturnsInAStage) {
    start({1});
    std::vector<bool> was_safe;
    for (int count = 0; count < 4; ++count) {
        drop_out(world, level, 1);
        come_back(world, level, 1);
        was_safe.push_back(world.find(1)->safe_for > 0);
    }
    EXPECT_THAT(was_safe, ElementsAre(true, true, true, false));
}

TEST_F(Running, HangsTheBestItemWhereOnlyAStackReaches) {
    for (const std::vector<PlayerId>& ids : {std::vector{1}, std::vector{1, 2}}) {
        start(ids);
        world.players.back().x = world.players[0].x;
        world.players.back().y = static_cast<Length>(ids.size() - 1) * kBodySize;
        for (int i = 0; i < 20'000; ++i) {
            for (Player& player : world.players) player.safe_for = 2;
            step(world, level, {0, i % 110 == 0 ? Keys{0} : kJump});
        }
        EXPECT_GT(world.dash->tally.taken.at(0), 20);
        EXPECT_EQ(prizes() > 0, ids.size() == 2);
    }
}

TEST_F(Running, HasRoomFor64) {
    std::vector<PlayerId> ids(kMaxPlayers);
    std::iota(ids.begin(), ids.end(), 1);
    start(ids);
    EXPECT_EQ(std::ranges::count(world.players, Presence::here, &Player::presence), kMaxPlayers);
}

}  // namespace
}  // namespace piggyback::sim
