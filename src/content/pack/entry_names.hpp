// The names of a level's files, as different systems write them.
#pragma once

#include <string>
#include <string_view>

namespace piggyback::content {

inline constexpr const char* kManifestName = "piggy.json";

/// In NFC; macOS writes NFD. Text that is not UTF-8 stays as it is.
std::string composed(const std::string& name);
/// Equal for names that are one file on Windows or macOS.
std::string caseless(const std::string& name);

/// What follows the last "/", and what comes before that.
std::string last_part(std::string_view name);
std::string folder_part(std::string_view name);

/// A ZIP entry's name in NFC, with "/" between its parts. Empty for a folder. Throws BadMap if it leads outside.
std::string entry_name(std::string name);
/// Such as __MACOSX and Thumbs.db.
bool is_system_litter(const std::string& name);

/// Whether every system can write it inside a folder, and a pack gives it back.
bool is_safe_name(const std::string& name);
/// Such a name, with no folder, that is as near as may be to the last part of this one.
std::string safe_last_part(const std::string& name);

/// The end of a path, such as "tilesets/meadow.tsx", if the game could have a file of that name. Otherwise empty.
std::string stock_name(std::string_view path);

}  // namespace piggyback::content
