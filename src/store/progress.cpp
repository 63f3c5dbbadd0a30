#include "progress.hpp"

#include <SQLiteCpp/VariadicBind.h>
#include <fmt/core.h>

#include "columns.hpp"
#include "piggyback/sim/props.hpp"

namespace piggyback::store {

void save_levels(SQLite::Database& database, const char* table, const std::set<std::string>& levels) {
    for (const std::string& level : levels) {
        SQLite::Statement row(database, fmt::format("REPLACE INTO {} (level) VALUES (?)", table));
        row.bind(1, level);
        row.exec();
    }
}

std::set<std::string> read_levels(SQLite::Database& database, const char* table) {
    std::set<std::string> levels;
    SQLite::Statement rows(database, fmt::format("SELECT level FROM {}", table));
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
