#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>

#include <fstream>

#include "piggyback/store/detail/writer.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::store {
namespace {

class WinsOnDisk : public testing::Test {
protected:
    void note_evening() const {
        Writer writer(folder.path);
        writer.records.note_finishes(
            {{"a", "Ann", "crown", false, true}, {"a", "Robert'); DROP", "crown", false, false}});
        writer.records.note_finishes({{"b", "Ann", "raft", false, false}, {"c", "Robert'); DROP", "cup", true, true}});
        writer.records.note_progress("7-1");
        writer.records.note_truffle("7-1");
        EXPECT_EQ(writer.records.truffle_count(), 1);
        writer.records.note_stop("7-2", 3);
        EXPECT_THAT(writer.flush(), testing::IsEmpty());
    }

    static void expect_evening(Writer& writer) {
        writer.flush();
        EXPECT_THAT(writer.records.win_counts(),
                    testing::ElementsAre(WinCount{"Robert'); DROP", 1, 0, 1}, WinCount{"Ann", 0, 1, 2}));
        EXPECT_THAT(writer.records.cleared(), testing::Contains("7-1"));
        EXPECT_THAT(writer.records.truffles(), testing::ElementsAre("7-1"));
        EXPECT_EQ(writer.records.stop_in("7-2"), 3);
        EXPECT_FALSE(writer.records.best_times().contains("7-1"));
    }

    tests::TempFolder folder;
    std::filesystem::path file = folder.path / "records.sqlite";
};

TEST_F(WinsOnDisk, AreAddedToTheReleasedFileWhichKeepsAllThatItHad) {
    std::filesystem::copy_file(PIGGYBACK_TESTS_DIR "/release/1.0.0/records.sqlite", file);
    const BestTimes times = Records(folder.path).best_times();
    const std::vector<std::string> tables = Scores(folder.path, Scores::Board::own).table_sets();
    ASSERT_FALSE(times.empty() || tables.empty());
    const std::vector<sim::HighScore> scores = Scores(folder.path, Scores::Board::own).top(tables[0]);
    note_evening();
    EXPECT_EQ(SQLite::Database(file.string()).execAndGet("PRAGMA user_version").getInt(), 4);
    Writer writer(folder.path);
    expect_evening(writer);
    EXPECT_EQ(writer.records.best_times(), times);
    EXPECT_EQ(Scores(folder.path, Scores::Board::own).top(tables[0]), scores);
}

TEST_F(WinsOnDisk, CountOnceThoughTwoWindowsSawThemAndOutliveDamageToAnotherTable) {
    note_evening();
    note_evening();
    SQLite::Database(file.string(), SQLite::OPEN_READWRITE).exec("DROP TABLE high_scores");
    Writer writer(folder.path);
    expect_evening(writer);
}

}  // namespace
}  // namespace piggyback::store
