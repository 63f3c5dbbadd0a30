#include "progress.hpp"

#include <SQLiteCpp/VariadicBind.h>

#include "columns.hpp"
#include "piggyback/sim/props.hpp"

namespace piggyback::store {

void save_cleared(SQLite::Database& database, const std::set<std::string>& levels) {
    for (const std::string& level : levels) {
        SQLite::Statement row(database, "REPLACE INTO cleared (level) VALUES (?)");
        row.bind(1, level);
        row.exec();
    }
}

std::set<std::string> read_cleared(SQLite::Database& database) {
    std::set<std::string> levels;
    SQLite::Statement rows(database, "SELECT level FROM cleared");
    while (rows.executeStep()) {
        if (const std::optional<std::string> level = text_at(rows, 0)) levels.insert(*level);
    }
    return levels;
}

void add_stop(Stops& stops, const SQLite::Statement& row) {
    const std::optional<std::string> level = text_at(row, 0);
    const std::int64_t leg = integer_at(row, 1).value_or(0);
    if (level && leg > 0 && leg <= sim::kMostProps) stops[*level] = static_cast<int>(leg);
}

void save_stops(SQLite::Database& database, const Stops& stops) {
    for (const auto& [level, leg] : stops) {
        SQLite::Statement row(database, "REPLACE INTO stops (level, leg) VALUES (?, ?)");
        SQLite::bind(row, level, leg);
        row.exec();
    }
}

Stops read_stops(SQLite::Database& database) {
    Stops stops;
    SQLite::Statement rows(database, "SELECT level, leg FROM stops");
    while (rows.executeStep()) add_stop(stops, rows);
    return stops;
}

}  // namespace piggyback::store
