// The table finishes.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <optional>
#include <vector>

#include "piggyback/store/detail/wins.hpp"

namespace piggyback::store {

inline constexpr const char* kFinishColumns = "run, name, game, cup, won";

/// For a row that begins with kFinishColumns. Nothing if a value has the wrong type.
std::optional<Finish> to_finish(const SQLite::Statement& row);
void save_finishes(SQLite::Database& database, const std::vector<Finish>& finishes);
std::vector<WinCount> read_win_counts(SQLite::Database& database);

}  // namespace piggyback::store
