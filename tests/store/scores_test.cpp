#include "piggyback/store/scores.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "piggyback/content/runner.hpp"
#include "piggyback/store/folder.hpp"
#include "support/small_tables.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::store {
namespace {

using testing::ElementsAre;

Scores::Entry run_of(sim::Score score, const std::string& tables = "a") {
    return {tables,
            std::to_string(score),
            {.score = score, .names = "'); DROP TABLE high_scores; 미나"},
            "replay " + std::to_string(score)};
}

TEST(Scores, KeepTheBestTenWithTheirReplays) {
    const tests::TempFolder folder;
    Scores scores(folder.path, Scores::Board::own);
    for (sim::Score score = 10; score <= 120; score += 10) EXPECT_EQ(scores.add(run_of(score)), 1);
    EXPECT_EQ(scores.add(run_of(5)), 0);
    EXPECT_EQ(scores.add(run_of(105)), 3);
    EXPECT_EQ(scores.add(run_of(105)), 3) << "the same run again";
    const std::vector<sim::HighScore> top = Scores(folder.path, Scores::Board::own).top("a");
    ASSERT_EQ(top.size(), 10);
    EXPECT_EQ(top.back().score, 40);
    EXPECT_EQ(top[2].names, run_of(0).line.names);
    EXPECT_EQ(scores.replay(top[2].id), "replay 105");
    EXPECT_EQ(scores.replay(1), std::nullopt);
}

TEST(Scores, ListARunOnceWhereverItWasLeft) {
    const tests::TempFolder folder;
    Scores scores(folder.path, Scores::Board::own);
    std::vector<content::Played> parts;
    for (const sim::Step steps : {300, 900, 600}) {
        const content::Played& part = parts.emplace_back(content::run_dash(tests::small_dash(), 7, steps, 1));
        EXPECT_EQ(scores.add({"a", content::run_key(part), content::high_score_of(part), std::to_string(steps)}), 1);
    }
    const std::vector<sim::HighScore> top = scores.top("a");
    ASSERT_EQ(top.size(), 1);
    EXPECT_EQ(top[0].score, parts[1].world.dash->tally.score);
    EXPECT_EQ(scores.replay(top[0].id), "900");
}

TEST(Scores, AreApartForEachSetOfTablesAndEachBoard) {
    const tests::TempFolder folder;
    Scores own(folder.path, Scores::Board::own);
    Scores server(folder.path, Scores::Board::server);
    own.add(run_of(30, "a"));
    EXPECT_EQ(own.add(run_of(20, "b")), 1);
    EXPECT_EQ(server.add(run_of(10, "a")), 1);
    EXPECT_THAT(own.table_sets(), ElementsAre("b", "a"));
    EXPECT_EQ(server.replay(own.top("a").at(0).id), std::nullopt);
}

TEST(Scores, ThatCannotBeSavedAreReportedAndTriedAgain) {
    const tests::TempFolder folder;
    std::ofstream(folder.path / "data") << "in the way";
    Scores scores(folder.path / "data", Scores::Board::own);
    EXPECT_EQ(scores.add(run_of(30)), std::nullopt);
    EXPECT_TRUE(scores.take_trouble());
    EXPECT_TRUE(save_replay(folder.path / "data", "dash_1", "{}"));
    std::filesystem::remove(folder.path / "data");
    EXPECT_EQ(scores.add(run_of(20)), 2);
}

TEST(ReplayFiles, AreSavedOnceHoweverManyWindowsPlayed) {
    const tests::TempFolder folder;
    for (const char* label : {"dash_1", "dash_2", "dash_1"}) EXPECT_FALSE(save_replay(folder.path, label, "{}"));
    EXPECT_EQ(saved_replays(folder.path).size(), 2);
}

}  // namespace
}  // namespace piggyback::store
