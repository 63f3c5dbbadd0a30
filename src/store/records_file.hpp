// Safe access to records.sqlite, which several games may share and which may be damaged.
#pragma once

#include <SQLiteCpp/Database.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include "piggyback/store/settings.hpp"

namespace piggyback::store {

enum class Access : std::uint8_t { read, write };

/// Runs `work` as one transaction on the folder's records.sqlite, brought up to the present schema, and returns whether
/// it was committed. Reading makes no file, and skips `work` if there is none. If the file proves to be damaged it is
/// renamed and `work` starts again. Whatever goes wrong is put in `trouble`, not thrown.
bool run_transaction(const std::filesystem::path& folder, Access access, std::optional<Trouble>& trouble,
                     const std::function<void(SQLite::Database&)>& work);

}  // namespace piggyback::store
