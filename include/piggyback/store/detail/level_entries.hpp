// What is in the folder of players' own levels. docs/my_levels.md describes it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/content/level.hpp"

namespace piggyback::store {

inline std::filesystem::path levels_folder(const std::filesystem::path& data_folder) {
    return data_folder / "levels";
}

struct LevelEntry {
    /// The name of its file in the folder.
    std::string id;
    /// Where it is read from: the map that it is linked to while that is there, and else its own file.
    std::filesystem::path source;
    /// The map that it is linked to, or empty.
    std::filesystem::path original;
    /// Of `source`.
    std::filesystem::file_time_type changed;
    std::uintmax_t size = 0;

    bool follows_original() const { return source == original; }
    bool operator==(const LevelEntry&) const = default;
};

/// These read no level, and any thread may call them. The last to be changed or added comes first.
std::vector<LevelEntry> list_levels(const std::filesystem::path& folder);
std::optional<LevelEntry> find_level(const std::filesystem::path& folder, const std::string& id);

}  // namespace piggyback::store
