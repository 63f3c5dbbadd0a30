// What lies beside the running program.
#pragma once

#include <filesystem>
#include <string>

#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/level.hpp"

namespace piggyback::apps {

/// Throws std::runtime_error if it is not there.
std::filesystem::path asset_folder();
std::string campaign_folder();
/// Logs its warnings. Throws content::BadMap.
content::Playlist open_playlist();
/// Dash's level, from the tables in that folder, or from the game's own if it is empty. Throws content::BadTables.
content::SharedLevel open_dash(const std::string& folder);

}  // namespace piggyback::apps
