#include "piggyback/store/records.hpp"

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

#include "piggyback/store/file_lock.hpp"
#include "store/children.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Kind = Trouble::Kind;

/// As the first release wrote it. Never change this: later releases must go on reading it.
constexpr const char* kVersion1 = R"(
    CREATE TABLE best_times (level TEXT NOT NULL, players INTEGER NOT NULL, steps INTEGER NOT NULL,
                             PRIMARY KEY (level, players));
    INSERT INTO best_times VALUES ('1-1', 2, 900), ('1-1', 64, 7000), ('언덕', 3, 1200);
    PRAGMA user_version = 1;)";

BestTimes version_1_times() {
    return {{"1-1", {{2, 900}, {64, 7000}}}, {"언덕", {{3, 1200}}}};
}

bool troubled(Records& records, Kind kind) {
    const std::optional<Trouble> trouble = records.take_trouble();
    return trouble && trouble->kind == kind && !trouble->cause.empty();
}

class RecordsOnDisk : public testing::Test {
protected:
    SQLite::Database open() const { return {file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE}; }
    void sql(const std::string& statements) const { open().exec(statements); }
    void write(const std::string& bytes) const { std::ofstream(file, std::ios::binary) << bytes; }

    std::string read(const std::string& name = "records.sqlite") const {
        std::ifstream stream(folder.path / name, std::ios::binary);
        return {std::istreambuf_iterator<char>(stream), {}};
    }

    std::string bytes_after(const std::string& statements) const {
        fs::remove(file);
        sql(statements);
        return read();
    }

    BestTimes reopened() const {
        Records fresh(folder.path);
        BestTimes times = fresh.best_times();
        EXPECT_EQ(fresh.take_trouble().value_or(Trouble{}).cause, "");
        return times;
    }

    /// Four processes clear the same ten levels. Returns how many files they said they had set aside.
    int play_in_four_windows() const {
        std::vector<pid_t> children;
        for (int window = 1; window <= 4; ++window) {
            children.push_back(spawn([this, window] {
                int set_aside = 0;
                for (int level = 0; level < 10; ++level) {
                    // A busy machine may outlast the wait for the lock.
                    for (int tries = 0; tries < 100; ++tries) {
                        Records own(folder.path);
                        if (own.best_times(); troubled(own, Kind::set_aside)) ++set_aside;
                        own.note_clear(std::to_string(level), window, 500);
                        own.note_clear(std::to_string(level), 8, 100 + window);
                        const std::optional<Trouble> trouble = own.take_trouble();
                        if (!trouble) break;
                        if (trouble->kind == Kind::set_aside) ++set_aside;
                    }
                }
                return set_aside;
            }));
        }
        int set_aside = 0;
        for (const pid_t child : children) set_aside += finish(child);
        BestTimes expected;
        for (int level = 0; level < 10; ++level)
            expected[std::to_string(level)] = {{1, 500}, {2, 500}, {3, 500}, {4, 500}, {8, 101}};
        EXPECT_EQ(reopened(), expected);
        return set_aside;
    }

    tests::TempFolder folder;
    const fs::path file = folder.path / "records.sqlite";
    Records records{folder.path};
};

TEST_F(RecordsOnDisk, OpenVersion1Whole) {
    sql(kVersion1);
    BestTimes expected = version_1_times();
    EXPECT_EQ(reopened(), expected);
    records.note_clear("1-1", 2, 800);
    expected["1-1"][2] = 800;
    EXPECT_EQ(reopened(), expected);
}

TEST_F(RecordsOnDisk, KeepTheBestTimeForEachSizeOfParty) {
    for (const sim::Step steps : {900, 700, 800, 0, -1}) Records(folder.path).note_clear("a", 2, steps);
    for (const int players : {3, 0, 65}) records.note_clear("a", players, 1000);
    EXPECT_EQ(reopened(), (BestTimes{{"a", {{2, 700}, {3, 1000}}}}));
}

TEST_F(RecordsOnDisk, KeepAnyLevelIdAsText) {
    BestTimes expected;
    for (const char* level : {"언덕", "'); DROP TABLE best_times; --", "\"?1%", "7", "007", "7.0", "a", "A", "a ", "",
                              "\xff\xfe\x01\n", "\xef\xbb\xbfmark"}) {
        records.note_clear(level, 2, 100);
        expected[level][2] = 100;
    }
    EXPECT_EQ(reopened(), expected);
}

TEST_F(RecordsOnDisk, MakeTheirFolderAtTheFirstClear) {
    const fs::path deep = folder.path / "새 폴더" / "a b?#%20";
    Records first(deep);
    EXPECT_EQ(first.best_times(), BestTimes{});
    EXPECT_TRUE(fs::is_empty(folder.path));
    first.note_clear("a", 2, 100);
    EXPECT_FALSE(first.take_trouble());
    EXPECT_EQ(Records(deep).best_times(), (BestTimes{{"a", {{2, 100}}}}));
}

TEST_F(RecordsOnDisk, SkipRowsOfNonsenseAndLetRealTimesReplaceThem) {
    sql(kVersion1);
    sql(R"(INSERT INTO best_times VALUES ('a', 2, -5), ('a', 3, 'fast'), ('a', 4, 1.5), ('a', 5, 0), ('a', 0, 9),
           ('a', 65, 9), ('a', 4294967298, 9), ('a', 'two', 9), (x'61', 2, 9), ('a', 6, 9223372036854775807))");
    BestTimes expected = version_1_times();
    EXPECT_EQ(reopened(), expected);
    for (int players = 2; players <= 6; ++players) {
        records.note_clear("a", players, 100);
        expected["a"][players] = 100;
    }
    EXPECT_EQ(reopened(), expected);
}

TEST_F(RecordsOnDisk, FromANewerVersionAreLeftAlone) {
    const std::string whole = bytes_after("CREATE TABLE hats (name); PRAGMA user_version = 1000");
    for (const std::string& bytes : {whole, whole.substr(0, 200)}) {
        write(bytes);
        records.best_times();
        EXPECT_TRUE(troubled(records, Kind::unreadable));
        records.note_clear("a", 2, 100);
        const Trouble trouble = records.take_trouble().value_or(Trouble{});
        EXPECT_EQ(trouble.kind, Kind::not_saved);
        EXPECT_THAT(trouble.cause, HasSubstr("newer version"));
        EXPECT_EQ(read(), bytes);
    }
}

TEST_F(RecordsOnDisk, WhenDamagedAreSetAsideWithTheCause) {
    const std::string whole = bytes_after(kVersion1);
    const std::vector<std::pair<std::string, std::string>> cases{
        {"\n", "not a database"},
        {"my best times", "not a database"},
        {std::string(whole.size(), '\0'), "not a database"},
        {whole.substr(0, whole.size() / 2), "damaged"},
        {whole.substr(0, whole.size() / 3) + std::string(whole.size() / 3 * 2, 'x'), "damaged"},
        {bytes_after("CREATE TABLE recipes (name)"), "not this game's"},
        {bytes_after("PRAGMA user_version = -1"), "not this game's"},
        {bytes_after("PRAGMA user_version = 1"), "missing"},
    };
    for (const bool by_reading : {true, false}) {
        for (const auto& [bytes, cause] : cases) {
            write(bytes);
            if (by_reading) {
                EXPECT_EQ(records.best_times(), BestTimes{});
            }
            records.note_clear("a", 2, 100);
            const Trouble trouble = records.take_trouble().value_or(Trouble{});
            ASSERT_EQ(trouble.kind, Kind::set_aside) << cause;
            EXPECT_THAT(trouble.cause, HasSubstr(cause));
            EXPECT_EQ(read(trouble.kept_as), bytes);
            EXPECT_EQ(reopened(), (BestTimes{{"a", {{2, 100}}}}));
        }
    }
    EXPECT_EQ(read("records.damaged-2.sqlite"), "my best times");
}

TEST_F(RecordsOnDisk, WhileLockedAreRememberedAndSavedWithTheNextClear) {
    {
        FileLock frozen_window(folder.path / "records.lock");
        ASSERT_TRUE(frozen_window.try_lock());
        records.note_clear("a", 2, 100);
        EXPECT_THAT(records.take_trouble().value_or(Trouble{}).cause, HasSubstr("locked"));
    }
    {
        SQLite::Database editor = open();
        editor.exec("BEGIN EXCLUSIVE");
        records.note_clear("a", 2, 200);
        EXPECT_THAT(records.take_trouble().value_or(Trouble{}).cause, HasSubstr("locked"));
        EXPECT_EQ(records.best_times(), (BestTimes{{"a", {{2, 100}}}}));
    }
    records.note_clear("b", 2, 300);
    EXPECT_EQ(reopened(), (BestTimes{{"a", {{2, 100}}}, {"b", {{2, 300}}}}));
}

TEST_F(RecordsOnDisk, InAReadOnlyFolderAreStillRead) {
    sql(kVersion1);
    fs::permissions(file, fs::perms{0444});
    fs::permissions(folder.path, fs::perms{0555});
    const pid_t child = spawn([this] {
        // Root may write anywhere.
        if (geteuid() == 0 && setuid(65534) != 0) return 77;
        if (records.best_times() != version_1_times() || records.take_trouble()) return 1;
        records.note_clear("a", 2, 100);
        return troubled(records, Kind::not_saved) && records.best_times().contains("a") ? 0 : 2;
    });
    const int result = finish(child);
    fs::permissions(folder.path, fs::perms::owner_all);
    ASSERT_NE(result, 77) << "this test must stop being root, and the system does not let it become user 65534";
    EXPECT_EQ(result, 0);
}

TEST_F(RecordsOnDisk, StayWholeWhenTheDiskIsFull) {
    sql(kVersion1);
    const pid_t child = spawn([this] {
        limit_files(1000, SIG_IGN);
        records.note_clear("a", 2, 100);
        return troubled(records, Kind::not_saved) && records.best_times().size() == 3 ? 0 : 1;
    });
    EXPECT_EQ(finish(child), 0);
    EXPECT_EQ(reopened(), version_1_times());
}

TEST_F(RecordsOnDisk, KeepTheClearsOfSeveralGamesAtOnce) {
    EXPECT_EQ(play_in_four_windows(), 0);
}

TEST_F(RecordsOnDisk, FoundDamagedBySeveralGamesAtOnceAreSetAsideOnce) {
    write("my best times");
    EXPECT_EQ(play_in_four_windows(), 1);
    EXPECT_EQ(read("records.damaged-1.sqlite"), "my best times");
    EXPECT_FALSE(fs::exists(folder.path / "records.damaged-2.sqlite"));
}

}  // namespace
}  // namespace piggyback::store
