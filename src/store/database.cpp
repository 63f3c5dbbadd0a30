#include "database.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>
#include <chrono>
#include <stdexcept>
#include <system_error>
#include <thread>

#include "files.hpp"
#include "piggyback/store/file_lock.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;
using Work = std::function<void(Database&)>;

/// Entry n takes the schema from version n to n + 1. Add to the end, and never change one that has been released.
constexpr std::array kMigrations{
    "CREATE TABLE best_times (level TEXT NOT NULL, players INTEGER NOT NULL, steps INTEGER NOT NULL,"
    " PRIMARY KEY (level, players))",
    "CREATE TABLE high_scores (id INTEGER PRIMARY KEY AUTOINCREMENT, board TEXT NOT NULL, tables TEXT NOT NULL,"
    " run TEXT NOT NULL, score INTEGER NOT NULL, stage INTEGER NOT NULL, steps INTEGER NOT NULL,"
    " players INTEGER NOT NULL, names TEXT NOT NULL, replay TEXT NOT NULL, UNIQUE (board, tables, run))",
};
constexpr std::int64_t kVersion = std::ssize(kMigrations);
/// Names every table and column of the present schema.
constexpr const char* kSchemaProbe =
    "SELECT level, players, steps FROM best_times LIMIT 0;"
    "SELECT id, board, tables, run, score, stage, steps, players, names, replay FROM high_scores LIMIT 0";

constexpr const char* kFileName = "records.sqlite";
/// Short, since the picture stands still meanwhile.
constexpr std::chrono::milliseconds kLongestWait{250};

class Damaged : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// SQL that does not fit the tables, among other things.
class Refused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

void check(sqlite3* database, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
    if (result == SQLITE_NOTADB) throw Damaged("it is not a database");
    if (result == SQLITE_CORRUPT) throw Damaged("part of it is damaged or missing");
    if (result == SQLITE_ERROR) throw Refused(sqlite3_errmsg(database));
    // The system's words say more than "disk I/O error".
    const int cause = sqlite3_system_errno(database);
    if (result == SQLITE_IOERR && cause != 0) throw std::system_error(cause, std::system_category());
    throw std::runtime_error(sqlite3_errmsg(database));
}

std::int64_t ask(Database& database, const char* sql) {
    Statement statement(database, sql);
    return statement.step() ? statement.integer(0).value_or(0) : 0;
}

void refuse_if_newer(std::int64_t version) {
    if (version > kVersion)
        throw std::runtime_error(fmt::format("{} is from a newer version of the game (schema {})", kFileName, version));
}

/// For a file that SQLite will not open. The header has user_version at byte 60, high byte first.
std::int32_t version_in_header(const fs::path& path) {
    const std::string header = read_file(path, 64);
    if (header.size() < 64 || !header.starts_with("SQLite format 3")) return 0;
    std::uint32_t version = 0;
    for (const char byte : header.substr(60)) version = version << 8 | static_cast<unsigned char>(byte);
    return static_cast<std::int32_t>(version);
}

void migrate(Database& database) {
    const std::int64_t version = ask(database, "PRAGMA user_version");
    refuse_if_newer(version);
    if (version < 0 || (version == 0 && ask(database, "SELECT count(*) FROM sqlite_master") != 0))
        throw Damaged("it is not this game's database");
    for (std::int64_t from = version; from < kVersion; ++from)
        database.run(fmt::format("{}; PRAGMA user_version = {}", kMigrations.at(from), from + 1));
    try {
        database.run(kSchemaProbe);
    } catch (const Refused&) {
        throw Damaged("a table or column is missing");
    }
}

void attempt(const fs::path& path, Access access, const Work& work) {
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if (fs::is_regular_file(path) && fs::file_size(path) == 1) throw Damaged("it is not a database");
    // The default rollback journal, unlike WAL, can be read in a read-only folder.
    Database database(path);
    // A transaction that begins by reading may be refused the right to write without any wait.
    database.run(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
    // Reading changes nothing, so an older file is read in a read-only folder and on a full disk too.
    if (access == Access::read && ask(database, "PRAGMA user_version") < kVersion) {
        database = database.copy_in_memory();
        database.run("BEGIN");
    }
    migrate(database);
    work(database);
    database.run("COMMIT");
}

/// Held for as long as the database is open: SQLite's own locks do not make it safe to rename a file that is in use.
std::optional<FileLock> lock_folder(const fs::path& folder, Access access) {
    std::optional<FileLock> lock;
    try {
        fs::create_directories(folder);
        lock.emplace(folder / "records.lock");
    } catch (const std::system_error&) {
        if (access == Access::write) throw;
        return std::nullopt;  // A read-only folder can still be read.
    }
    const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
    while (!lock->try_lock()) {
        if (std::chrono::steady_clock::now() > deadline)
            throw std::runtime_error(fmt::format("{} is locked by another window", kFileName));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return lock;
}

/// Returns the new name. The caller holds the lock.
std::string set_aside(const fs::path& folder) {
    std::string name;
    for (int n = 1; name.empty() || fs::exists(folder / name); ++n) name = fmt::format("records.damaged-{}.sqlite", n);
    // A journal is part of its database.
    for (const std::string suffix : {"-journal", "-wal", ""})
        if (fs::exists(folder / (kFileName + suffix)))
            fs::rename(folder / (kFileName + suffix), folder / (name + suffix));
    return name;
}

}  // namespace

// Absolute, or a folder called "file:" might be read as a URI.
Database::Database(const fs::path& path) : Database(fs::absolute(path).string().c_str()) {}

Database::Database(const char* name) : handle_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(name, &opened);
    handle_.reset(opened);  // Needs closing even after a failure.
    check(opened, result);
    sqlite3_busy_timeout(opened, static_cast<int>(kLongestWait.count()));
}

Database Database::copy_in_memory() {
    Database copy(":memory:");
    sqlite3_backup* backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
    if (backup != nullptr) sqlite3_backup_step(backup, -1);
    check(copy.handle_.get(), backup != nullptr ? sqlite3_backup_finish(backup) : SQLITE_NOMEM);
    return copy;
}

void Database::run(const std::string& sql) {
    check(handle_.get(), sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

Statement::Statement(Database& database, const char* sql)
    : database_(database.handle_.get()), handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(database_, sqlite3_prepare_v2(database_, sql, -1, &prepared, nullptr));
    handle_.reset(prepared);
}

Statement& Statement::bind(int parameter, std::int64_t value) {
    check(database_, sqlite3_bind_int64(handle_.get(), parameter, value));
    return *this;
}

Statement& Statement::bind(int parameter, const std::string& value) {
    check(database_,
          sqlite3_bind_text64(handle_.get(), parameter, value.data(), value.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
    return *this;
}

bool Statement::step() {
    const int result = sqlite3_step(handle_.get());
    check(database_, result);
    return result == SQLITE_ROW;
}

std::optional<std::int64_t> Statement::integer(int column) const {
    if (sqlite3_column_type(handle_.get(), column) != SQLITE_INTEGER) return std::nullopt;
    return sqlite3_column_int64(handle_.get(), column);
}

std::optional<std::string> Statement::text(int column) const {
    if (sqlite3_column_type(handle_.get(), column) != SQLITE_TEXT) return std::nullopt;
    const unsigned char* bytes = sqlite3_column_text(handle_.get(), column);
    return std::string(bytes, bytes + sqlite3_column_bytes(handle_.get(), column));
}

bool transact(const fs::path& folder, Access access, std::optional<Trouble>& trouble, const Work& work) {
    const fs::path path = folder / kFileName;
    const auto nothing_to_read = [&] { return access == Access::read && !fs::exists(path); };
    std::string cause;
    try {
        if (nothing_to_read()) return true;
        const std::optional<FileLock> lock = lock_folder(folder, access);
        try {
            // Another window may have set it aside while this one waited.
            if (!nothing_to_read()) attempt(path, access, work);
        } catch (const Damaged& damage) {
            if (!lock) throw;
            refuse_if_newer(version_in_header(path));
            const std::string name = set_aside(folder);
            trouble = Trouble{Trouble::Kind::set_aside, damage.what(), name};
            if (!nothing_to_read()) attempt(path, access, work);
        }
        return true;
    } catch (const std::system_error& error) {
        cause = error.code().message();
    } catch (const std::runtime_error& error) {
        cause = error.what();
    }
    // Where the old file went is said only once, so nothing may take its place.
    if (!trouble || trouble->kind != Trouble::Kind::set_aside)
        trouble = Trouble{access == Access::read ? Trouble::Kind::unreadable : Trouble::Kind::not_saved, cause, {}};
    return false;
}

}  // namespace piggyback::store
