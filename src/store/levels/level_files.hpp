// What the parts of the levels' folder share.
#pragma once

#include <nlohmann/json.hpp>

#include "piggyback/store/detail/level_entries.hpp"

namespace piggyback::store {

/// Holds what only the game reads. Nothing in it is needed to open a level.
inline constexpr const char* kNotesFolder = ".notes";

/// A JSON object that `write_note` wrote. Empty if it is missing, damaged or of another version.
nlohmann::json read_note(const std::filesystem::path& file);
void write_note(const std::filesystem::path& file, nlohmann::json note);
/// The member of that name, or empty if it is no text.
std::string text_in(const nlohmann::json& note, const std::string& name);

/// The note that names the original of the entry with that file.
std::filesystem::path link_file(const std::filesystem::path& entry_file);

/// What the folder has a copy of, by their paths from `stock`.
std::vector<std::filesystem::path> stock_files(const std::filesystem::path& stock);

/// As much as any level's file can have. Throws content::BadMap.
std::string read_level_bytes(const std::filesystem::path& file);
bool is_pack_file(const std::filesystem::path& file);
/// What that file, a pack or a lone map, is to hold of the level.
std::string bytes_for(const std::filesystem::path& file, const content::Bundle& level);

}  // namespace piggyback::store
