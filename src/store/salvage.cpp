#include "salvage.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <functional>
#include <limits>

#include "best_times.hpp"
#include "columns.hpp"
#include "finishes.hpp"
#include "high_scores.hpp"
#include "progress.hpp"

namespace piggyback::store {
namespace {

/// Each failure steps over one row number, and a lost page can hold a few hundred.
constexpr int kMostFailures = 20'000;

/// A scan stops at the first bad page. So this starts again one row number further, until it is past that page.
void each_readable_row(SQLite::Database& database, const char* table, const char* columns,
                       const std::function<void(const SQLite::Statement&)>& use) {
    try {
        SQLite::Statement rows(database,
                               fmt::format("SELECT {}, rowid FROM {} WHERE rowid >= ? ORDER BY rowid", columns, table));
        std::int64_t next = 1;
        for (int failures = 0; failures < kMostFailures; ++failures, ++next) {
            rows.tryReset();
            rows.bind(1, next);
            int result = 0;
            while ((result = rows.tryExecuteStep()) == SQLITE_ROW) {
                // On a damaged page the numbers can be anything, and must not make this skip the sound pages after it.
                const std::int64_t number = rows.getColumn(rows.getColumnCount() - 1).getInt64();
                if (number < next || number > std::numeric_limits<std::int32_t>::max()) break;
                next = number + 1;
                use(rows);
            }
            if (result == SQLITE_DONE) return;
        }
    } catch (const SQLite::Exception&) {
        // The table is missing, or the list of tables is lost.
    }
}

std::string replay_if_readable(SQLite::Database& database, std::int64_t id) {
    SQLite::Statement query(database, "SELECT replay FROM high_scores WHERE rowid = ?");
    query.bind(1, id);
    return query.tryExecuteStep() == SQLITE_ROW ? query.getColumn(0).getString() : "";
}

}  // namespace

void salvage(const std::filesystem::path& damaged, SQLite::Database& into) {
    SQLite::Database from(damaged.string(), SQLite::OPEN_READONLY);
    // With this, SQLite opens a file that is shorter than its header says, and skips tables that it cannot parse.
    from.tryExec("PRAGMA writable_schema = ON");
    BestTimes times;
    each_readable_row(from, "best_times", kTimeColumns,
                      [&](const SQLite::Statement& row) { keep_best_row(times, row); });
    std::vector<BoardRow> scores;
    each_readable_row(from, "high_scores", kScoreColumns, [&](const SQLite::Statement& row) {
        std::optional<BoardRow> score = to_board_row(row);
        if (!score) return;
        score->entry.replay = replay_if_readable(from, score->entry.line.id);
        scores.push_back(*std::move(score));
    });
    std::vector<Finish> finishes;
    each_readable_row(from, "finishes", kFinishColumns, [&](const SQLite::Statement& row) {
        if (std::optional<Finish> finish = to_finish(row)) finishes.push_back(*std::move(finish));
    });
    for (const char* table : {kClearedTable, kTrufflesTable}) {
        std::set<std::string> levels;
        each_readable_row(from, table, "level", [&](const SQLite::Statement& row) {
            if (const std::optional<std::string> level = text_at(row, 0)) levels.insert(*level);
        });
        save_levels(into, table, levels);
    }
    save_best_times(into, times);
    Stops stops;
    each_readable_row(from, "stops", "level, leg", [&](const SQLite::Statement& row) { add_stop(stops, row); });
    save_stops(into, stops);
    save_finishes(into, finishes);
    for (const auto& [board, entry] : scores) save_entry(into, board_name(board), entry);
}

}  // namespace piggyback::store
