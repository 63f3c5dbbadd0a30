// The data folder, and the replay files in it.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "piggyback/store/settings.hpp"

namespace piggyback::store {

/// This user's data folder, unless a flag names another.
std::filesystem::path usual_data_folder();

/// As replays/DATE_TIME_label.json, unless another window has saved one with that label. The label is not a player's
/// text.
std::optional<Trouble> save_replay(const std::filesystem::path& folder, const std::string& label,
                                   const std::string& text);
/// The newest first.
std::vector<std::filesystem::path> saved_replays(const std::filesystem::path& folder);

}  // namespace piggyback::store
