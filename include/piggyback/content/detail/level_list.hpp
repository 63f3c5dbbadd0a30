// Players' own levels, in an order of play. docs/my_levels.md is the format.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// The list that a folder of levels has, if it has one.
inline constexpr const char* kLevelListFile = "my-playlist.json";
/// They are all held in memory.
inline constexpr std::size_t kMostListed = 100;

/// The id by which a party plays the level at that place in a list, from 0; and the other way.
std::string listed_id(std::size_t index);
std::optional<std::size_t> listed_index(const std::string& id);

/// The names of the maps and packs in a folder, in the order in which a person would count them.
std::vector<std::string> level_files_in(const std::filesystem::path& folder);

/// Paths from the list's folder. Throws BadMap.
std::vector<std::string> read_level_list(const std::filesystem::path& file);
std::string write_level_list(const std::vector<std::string>& names);

struct LevelList {
    /// At least one.
    std::vector<SharedLevel> levels;
    /// One for each level that cannot be read, and so was left out.
    std::vector<std::string> warnings;
};

/// A list, or a folder: its list if it has one, or else all its levels. Throws BadMap.
LevelList open_level_list(const std::string& path, const std::string& stock);

}  // namespace piggyback::content
