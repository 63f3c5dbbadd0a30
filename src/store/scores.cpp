#include "piggyback/store/scores.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include <algorithm>
#include <utility>

#include "columns.hpp"
#include "piggyback/sim/recording.hpp"
#include "records_file.hpp"

namespace piggyback::store {
namespace {

struct Row {
    std::string key;
    sim::HighScore line;
};

/// A board's rows, the best first. Those with a value out of range are left out.
std::vector<Row> read_rows(SQLite::Database& database, const std::string& board, const std::string& tables) {
    SQLite::Statement query(database,
                            "SELECT run, id, score, stage, steps, players, names FROM high_scores"
                            " WHERE board = ? AND tables = ? ORDER BY score DESC, id");
    SQLite::bind(query, board, tables);
    std::vector<Row> rows;
    while (query.executeStep()) {
        bool is_valid = true;
        const auto up_to = [&](int column, std::int64_t most) {
            const std::int64_t value = integer_at(query, column).value_or(-1);
            is_valid = is_valid && value >= 0 && value <= most;
            return value;
        };
        const Row row{
            text_at(query, 0).value_or(""),
            {up_to(1, sim::kTopScore), up_to(2, sim::kTopScore), static_cast<int>(up_to(3, sim::kMostTableRows)),
             up_to(4, sim::kMostTicks), static_cast<int>(up_to(5, sim::kMostEvents)), text_at(query, 6).value_or("")}};
        if (is_valid) rows.push_back(row);
    }
    return rows;
}

/// Returns the entry's place from 1, or 0 if it is too low for the board.
int save_entry(SQLite::Database& database, const std::string& board, const Scores::Entry& entry) {
    const sim::HighScore& line = entry.line;
    SQLite::Statement delete_worse(database,
                                   "DELETE FROM high_scores WHERE board = ? AND tables = ? AND run = ? AND score < ?");
    SQLite::bind(delete_worse, board, entry.tables, entry.key, line.score);
    delete_worse.exec();
    SQLite::Statement insert(
        database,
        "INSERT OR IGNORE INTO high_scores (board, tables, run, score, stage, steps, players, names, replay)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    SQLite::bind(insert, board, entry.tables, entry.key, line.score, line.stage, line.steps, line.players, line.names,
                 entry.replay);
    insert.exec();
    std::vector<Row> rows = read_rows(database, board, entry.tables);
    for (; std::ssize(rows) > sim::kBoardSize; rows.pop_back()) {
        SQLite::Statement delete_last(database, "DELETE FROM high_scores WHERE id = ?");
        delete_last.bind(1, rows.back().line.id);
        delete_last.exec();
    }
    const auto place = std::ranges::find(rows, entry.key, &Row::key);
    return place == rows.end() ? 0 : static_cast<int>(place - rows.begin()) + 1;
}

}  // namespace

Scores::Scores(std::filesystem::path folder, Board board)
    : folder_(std::move(folder)), board_(board == Board::own ? "own" : "server") {}

std::vector<sim::HighScore> Scores::top(const std::string& tables) {
    std::vector<sim::HighScore> lines;
    run_transaction(folder_, Access::read, trouble_, [&](SQLite::Database& database) {
        for (Row& row : read_rows(database, board_, tables)) lines.push_back(std::move(row.line));
    });
    lines.resize(std::min<std::size_t>(lines.size(), sim::kBoardSize));
    return lines;
}

std::vector<std::string> Scores::table_sets() {
    std::vector<std::string> sets;
    run_transaction(folder_, Access::read, trouble_, [&](SQLite::Database& database) {
        SQLite::Statement query(database,
                                "SELECT tables FROM high_scores WHERE board = ? GROUP BY tables ORDER BY max(id) DESC");
        query.bind(1, board_);
        while (query.executeStep()) sets.push_back(text_at(query, 0).value_or(""));
    });
    return sets;
}

std::optional<std::string> Scores::replay(std::int64_t id) {
    std::optional<std::string> text;
    run_transaction(folder_, Access::read, trouble_, [&](SQLite::Database& database) {
        SQLite::Statement query(database, "SELECT replay FROM high_scores WHERE board = ? AND id = ?");
        SQLite::bind(query, board_, id);
        if (query.executeStep()) text = text_at(query, 0);
    });
    return text;
}

std::optional<int> Scores::add(Entry entry) {
    unsaved_.push_back(std::move(entry));
    int place = 0;
    const bool saved = run_transaction(folder_, Access::write, trouble_, [&](SQLite::Database& database) {
        for (const Entry& each : unsaved_) place = save_entry(database, board_, each);
    });
    if (saved) unsaved_.clear();
    if (std::ssize(unsaved_) > sim::kBoardSize) {
        unsaved_.erase(std::ranges::min_element(unsaved_, {}, [](const Entry& each) { return each.line.score; }));
    }
    return saved ? std::optional(place) : std::nullopt;
}

std::optional<Trouble> Scores::take_trouble() {
    return std::exchange(trouble_, std::nullopt);
}

}  // namespace piggyback::store
