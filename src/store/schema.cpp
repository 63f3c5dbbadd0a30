#include "schema.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>

#include "damaged_file.hpp"
#include "files.hpp"

namespace piggyback::store {
namespace {

/// Entry n takes the schema from version n to n + 1. Add to the end, and never change one that has been released.
constexpr std::array kMigrations{
    "CREATE TABLE best_times (level TEXT NOT NULL, players INTEGER NOT NULL, steps INTEGER NOT NULL,"
    " PRIMARY KEY (level, players))",
    "CREATE TABLE high_scores (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL, tables TEXT NOT NULL,"
    " run TEXT NOT NULL, score INTEGER NOT NULL, stage INTEGER NOT NULL, steps INTEGER NOT NULL,"
    " players INTEGER NOT NULL, names TEXT NOT NULL, replay TEXT NOT NULL, UNIQUE (board, tables, run))",
    "CREATE TABLE finishes (run TEXT NOT NULL, name TEXT NOT NULL, game TEXT NOT NULL, cup INTEGER NOT NULL,"
    " won INTEGER NOT NULL, PRIMARY KEY (run, name));"
    "CREATE TABLE cleared (level TEXT NOT NULL PRIMARY KEY);"
    "CREATE TABLE stops (level TEXT NOT NULL PRIMARY KEY, leg INTEGER NOT NULL)",
    "CREATE TABLE truffles (level TEXT NOT NULL PRIMARY KEY)",
};
constexpr std::int64_t kSchemaVersion = std::ssize(kMigrations);
/// Names every table and column of the present schema.
constexpr const char* kSchemaProbe =
    "SELECT level, players, steps FROM best_times LIMIT 0;"
    "SELECT id, board, tables, run, score, stage, steps, players, names, replay FROM high_scores LIMIT 0;"
    "SELECT run, name, game, cup, won FROM finishes LIMIT 0;"
    "SELECT level FROM cleared LIMIT 0;"
    "SELECT level FROM truffles LIMIT 0;"
    "SELECT level, leg FROM stops LIMIT 0";

std::int64_t schema_version(SQLite::Database& database) {
    return database.execAndGet("PRAGMA user_version").getInt64();
}

bool is_empty(SQLite::Database& database) {
    return database.execAndGet("SELECT count(*) FROM sqlite_master").getInt64() == 0;
}

void refuse_if_newer(std::int64_t version) {
    if (version <= kSchemaVersion) return;
    throw std::runtime_error(fmt::format("{} is from a newer version of the game (schema {})", kRecordsFile, version));
}

}  // namespace

bool needs_migration(SQLite::Database& database) {
    return schema_version(database) < kSchemaVersion;
}

void migrate(SQLite::Database& database) {
    const std::int64_t version = schema_version(database);
    refuse_if_newer(version);
    if (version < 0 || (version == 0 && !is_empty(database))) throw DamagedFile("it is not this game's database");
    for (std::int64_t from = version; from < kSchemaVersion; ++from)
        database.exec(fmt::format("{}; PRAGMA user_version = {}", kMigrations.at(from), from + 1));
    const int result = database.tryExec(kSchemaProbe);
    if (result == SQLITE_ERROR) throw DamagedFile("a table or column is missing");
    database.check(result);
}

void refuse_if_header_is_newer(const std::filesystem::path& path) {
    // The header has user_version at byte 60, high byte first.
    const std::string header = read_file(path, 64);
    if (header.size() < 64 || !header.starts_with("SQLite format 3")) return;
    std::uint32_t version = 0;
    for (const char byte : header.substr(60)) version = version << 8 | static_cast<unsigned char>(byte);
    refuse_if_newer(static_cast<std::int32_t>(version));
}

}  // namespace piggyback::store
