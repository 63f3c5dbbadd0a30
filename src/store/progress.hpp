// The tables cleared and stops.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <set>
#include <string>

namespace piggyback::store {

void save_cleared(SQLite::Database& database, const std::set<std::string>& levels);
std::set<std::string> read_cleared(SQLite::Database& database);

/// Legs by level.
using Stops = std::map<std::string, int>;

/// For a row of a level and a leg. One that cannot be is left out.
void add_stop(Stops& stops, const SQLite::Statement& row);
void save_stops(SQLite::Database& database, const Stops& stops);
Stops read_stops(SQLite::Database& database);

}  // namespace piggyback::store
