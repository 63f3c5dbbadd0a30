#include "finishes.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include "columns.hpp"

namespace piggyback::store {

std::optional<Finish> to_finish(const SQLite::Statement& row) {
    if (!text_at(row, 0) || !text_at(row, 1) || !text_at(row, 2)) return std::nullopt;
    return Finish{*text_at(row, 0), *text_at(row, 1), *text_at(row, 2), integer_at(row, 3) == 1,
                  integer_at(row, 4) == 1};
}

void save_finishes(SQLite::Database& database, const std::vector<Finish>& finishes) {
    for (const auto& [key, name, game, is_cup, has_won] : finishes) {
        SQLite::Statement row(database, "REPLACE INTO finishes (run, name, game, cup, won) VALUES (?, ?, ?, ?, ?)");
        SQLite::bind(row, key, name, game, is_cup ? 1 : 0, has_won ? 1 : 0);
        row.exec();
    }
}

std::vector<WinCount> read_win_counts(SQLite::Database& database) {
    std::vector<WinCount> counts;
    SQLite::Statement rows(
        database,
        "SELECT name, sum(cup = 1 AND won = 1), sum(cup = 0 AND won = 1), sum(cup = 0) FROM finishes "
        "WHERE typeof(name) = 'text' GROUP BY name");
    while (rows.executeStep())
        counts.push_back({rows.getColumn(0), rows.getColumn(1), rows.getColumn(2), rows.getColumn(3)});
    return counts;
}

}  // namespace piggyback::store
