#include "records_file.hpp"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <chrono>
#include <system_error>
#include <thread>

#include "damaged_file.hpp"
#include "piggyback/store/file_lock.hpp"
#include "schema.hpp"

namespace piggyback::store {
namespace {

namespace fs = std::filesystem;
using Work = std::function<void(SQLite::Database&)>;

/// How long to wait for a lock. Short, since the game draws no frame while it waits.
constexpr std::chrono::milliseconds kLongestWait{250};

/// Reading must change nothing, so that an older file can be read in a read-only folder and on a full disk too.
void read_migrated_copy(SQLite::Database& database, const Work& work) {
    SQLite::Database copy(":memory:", SQLite::OPEN_READWRITE);
    const int result = SQLite::Backup(copy, database).executeStep();
    if (result != SQLITE_DONE) throw SQLite::Exception(sqlite3_errstr(result), result);
    migrate(copy);
    work(copy);
}

void migrate_and_run(SQLite::Database& database, Access access, const Work& work) {
    // A transaction that begins by reading may be refused the right to write without any wait.
    using enum SQLite::TransactionBehavior;
    SQLite::Transaction transaction(database, access == Access::write ? IMMEDIATE : DEFERRED);
    if (access == Access::read && needs_migration(database)) {
        read_migrated_copy(database, work);
    } else {
        migrate(database);
        work(database);
    }
    transaction.commit();
}

/// Throws DamagedFile, or another std::runtime_error whose cause can be shown to the player.
void open_and_run(const fs::path& path, Access access, const Work& work) {
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if (fs::is_regular_file(path) && fs::file_size(path) == 1) throw DamagedFile("it is not a database");
    // The path is absolute, or a folder called "file:" might be read as a URI. The journal stays the default rollback
    // one, which unlike WAL can be read in a read-only folder.
    SQLite::Database database(fs::absolute(path).string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                              static_cast<int>(kLongestWait.count()));
    try {
        migrate_and_run(database, access, work);
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_NOTADB) throw DamagedFile("it is not a database");
        if (error.getErrorCode() == SQLITE_CORRUPT) throw DamagedFile("part of it is damaged or missing");
        // The system's words say more than "disk I/O error".
        const int cause = sqlite3_system_errno(database.getHandle());
        if (error.getErrorCode() == SQLITE_IOERR && cause != 0) throw std::system_error(cause, std::system_category());
        throw;
    }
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
            throw std::runtime_error(fmt::format("{} is locked by another window", kRecordsFile));
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return lock;
}

/// Renames a damaged database, and returns its new name. The caller holds the lock.
std::string set_aside(const fs::path& folder) {
    std::string name;
    for (int n = 1; name.empty() || fs::exists(folder / name); ++n) name = fmt::format("records.damaged-{}.sqlite", n);
    // A journal is part of its database.
    for (const std::string suffix : {"-journal", "-wal", ""})
        if (fs::exists(folder / (kRecordsFile + suffix)))
            fs::rename(folder / (kRecordsFile + suffix), folder / (name + suffix));
    return name;
}

}  // namespace

bool run_transaction(const fs::path& folder, Access access, std::optional<Trouble>& trouble, const Work& work) {
    const fs::path path = folder / kRecordsFile;
    const auto nothing_to_read = [&] { return access == Access::read && !fs::exists(path); };
    std::string cause;
    try {
        if (nothing_to_read()) return true;
        const std::optional<FileLock> lock = lock_folder(folder, access);
        try {
            // Another window may have set it aside while this one waited.
            if (!nothing_to_read()) open_and_run(path, access, work);
        } catch (const DamagedFile& damage) {
            if (!lock) throw;
            refuse_if_header_is_newer(path);
            const std::string name = set_aside(folder);
            trouble = Trouble{Trouble::Kind::set_aside, damage.what(), name};
            if (!nothing_to_read()) open_and_run(path, access, work);
        }
        return true;
    } catch (const std::system_error& error) {
        cause = error.code().message();
    } catch (const std::runtime_error& error) {
        cause = error.what();
    }
    // The player hears only once where a damaged file went, so a later failure must not replace that report.
    if (!trouble || trouble->kind != Trouble::Kind::set_aside)
        trouble = Trouble{access == Access::read ? Trouble::Kind::unreadable : Trouble::Kind::not_saved, cause, {}};
    return false;
}

}  // namespace piggyback::store
