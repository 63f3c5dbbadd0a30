#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "piggyback/store/settings.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace piggyback::store {

/// One connection. Closing it rolls back what was not committed. This and Statement throw std::runtime_error.
class Database {
public:
    /// Makes the file if there is none.
    explicit Database(const std::filesystem::path& path);

    Database copy_in_memory();
    /// Any number of statements, without parameters.
    void run(const std::string& sql);

private:
    friend class Statement;

    explicit Database(const char* name);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Parameters count from 1 and columns from 0, as in SQLite.
class Statement {
public:
    Statement(Database& database, const char* sql);

    Statement& bind(int parameter, std::int64_t value);
    Statement& bind(int parameter, const std::string& value);
    /// Returns whether there is another row.
    bool step();
    /// Both give nothing for a value of another kind, since any column can hold anything.
    std::optional<std::int64_t> integer(int column) const;
    std::optional<std::string> text(int column) const;

private:
    sqlite3* database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

enum class Access : std::uint8_t { read, write };

/// Runs `work` as one transaction on the folder's records.sqlite, brought up to the present schema, and returns whether
/// it was committed. Reading makes no file, and skips `work` if there is none. If the file proves to be damaged it is
/// set aside and `work` starts again. Whatever goes wrong is put in `trouble`, not thrown.
bool transact(const std::filesystem::path& folder, Access access, std::optional<Trouble>& trouble,
              const std::function<void(Database&)>& work);

}  // namespace piggyback::store
