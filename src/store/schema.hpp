// The tables of records.sqlite, and how an older file gets them.
#pragma once

#include <SQLiteCpp/Database.h>

#include <filesystem>

namespace piggyback::store {

inline constexpr const char* kRecordsFile = "records.sqlite";

bool needs_migration(SQLite::Database& database);
/// Brings the schema up to date, within the caller's transaction. Throws DamagedFile if the tables are not this game's,
/// and std::runtime_error if they are from a newer version of it.
void migrate(SQLite::Database& database);
/// For a file that SQLite cannot read: throws std::runtime_error if its header says that a newer version wrote it.
void refuse_if_header_is_newer(const std::filesystem::path& path);

}  // namespace piggyback::store
