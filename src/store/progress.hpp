// The tables cleared, truffles and stops.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <set>
#include <string>

namespace piggyback::store {

/// Each of these is only a list of levels.
inline constexpr const char* kClearedTable = "cleared";
inline constexpr const char* kTrufflesTable = "truffles";

void save_levels(SQLite::Database& database, const char* table, const std::set<std::string>& levels);
std::set<std::string> read_levels(SQLite::Database& database, const char* table);

/// Legs by level.
using Stops = std::map<std::string, int>;

/// For a row of a level and a leg. One that cannot be is left out.
void add_stop(Stops& stops, const SQLite::Statement& row);
void save_stops(SQLite::Database& database, const Stops& stops);
Stops read_stops(SQLite::Database& database);

}  // namespace piggyback::store
