#include "piggyback/store/scores.hpp"

#include <algorithm>
#include <utility>

#include "database.hpp"
#include "piggyback/sim/recording.hpp"

namespace piggyback::store {
namespace {

struct Row {
    std::string key;
    sim::HighScore line;
};

/// All of them, in order, but for any row of nonsense.
std::vector<Row> read_rows(Database& database, const std::string& board, const std::string& tables) {
    Statement query(database,
                    "SELECT run, id, score, stage, steps, players, names FROM high_scores"
                    " WHERE board = ? AND tables = ? ORDER BY score DESC, id");
    query.bind(1, board).bind(2, tables);
    std::vector<Row> rows;
    while (query.step()) {
        bool makes_sense = true;
        const auto up_to = [&](int column, std::int64_t most) {
            const std::int64_t value = query.integer(column).value_or(-1);
            makes_sense = makes_sense && value >= 0 && value <= most;
            return value;
        };
        const Row row{
            query.text(0).value_or(""),
            {up_to(1, sim::kTopScore), up_to(2, sim::kTopScore), static_cast<int>(up_to(3, sim::kMostTableRows)),
             up_to(4, sim::kMostTicks), static_cast<int>(up_to(5, sim::kMostDeeds)), query.text(6).value_or("")}};
        if (makes_sense) rows.push_back(row);
    }
    return rows;
}

int save(Database& database, const std::string& board, const Scores::Entry& entry) {
    const sim::HighScore& line = entry.line;
    Statement lower(database, "DELETE FROM high_scores WHERE board = ? AND tables = ? AND run = ? AND score < ?");
    lower.bind(1, board).bind(2, entry.tables).bind(3, entry.key).bind(4, line.score).step();
    Statement insert(
        database,
        "INSERT OR IGNORE INTO high_scores (board, tables, run, score, stage, steps, players, names, replay)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
    insert.bind(1, board).bind(2, entry.tables).bind(3, entry.key).bind(4, line.score).bind(5, line.stage);
    insert.bind(6, line.steps).bind(7, line.players).bind(8, line.names).bind(9, entry.replay).step();
    std::vector<Row> rows = read_rows(database, board, entry.tables);
    for (; std::ssize(rows) > sim::kBoardSize; rows.pop_back()) {
        Statement(database, "DELETE FROM high_scores WHERE id = ?").bind(1, rows.back().line.id).step();
    }
    const auto place = std::ranges::find(rows, entry.key, &Row::key);
    return place == rows.end() ? 0 : static_cast<int>(place - rows.begin()) + 1;
}

}  // namespace

Scores::Scores(std::filesystem::path folder, Board board)
    : folder_(std::move(folder)), board_(board == Board::own ? "own" : "server") {}

std::vector<sim::HighScore> Scores::top(const std::string& tables) {
    std::vector<sim::HighScore> lines;
    transact(folder_, Access::read, trouble_, [&](Database& database) {
        for (Row& row : read_rows(database, board_, tables)) lines.push_back(std::move(row.line));
    });
    lines.resize(std::min<std::size_t>(lines.size(), sim::kBoardSize));
    return lines;
}

std::vector<std::string> Scores::table_sets() {
    std::vector<std::string> sets;
    transact(folder_, Access::read, trouble_, [&](Database& database) {
        Statement query(database,
                        "SELECT tables FROM high_scores WHERE board = ? GROUP BY tables ORDER BY max(id) DESC");
        for (query.bind(1, board_); query.step();) sets.push_back(query.text(0).value_or(""));
    });
    return sets;
}

std::optional<std::string> Scores::replay(std::int64_t id) {
    std::optional<std::string> text;
    transact(folder_, Access::read, trouble_, [&](Database& database) {
        Statement query(database, "SELECT replay FROM high_scores WHERE board = ? AND id = ?");
        if (query.bind(1, board_).bind(2, id).step()) text = query.text(0);
    });
    return text;
}

std::optional<int> Scores::add(Entry entry) {
    unsaved_.push_back(std::move(entry));
    int place = 0;
    const bool saved = transact(folder_, Access::write, trouble_, [&](Database& database) {
        for (const Entry& each : unsaved_) place = save(database, board_, each);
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
