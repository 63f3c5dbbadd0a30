// What lies beside the running program.
#pragma once

#include <filesystem>
#include <string>

#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/server/server.hpp"

namespace piggyback::apps {

/// Throws std::runtime_error if it is not there.
std::filesystem::path asset_folder();
std::string campaign_folder();
/// Logs its warnings. Throws content::BadMap.
content::Playlist open_playlist();
/// The same for a list of players' own levels, or a folder of them.
std::vector<content::SharedLevel> open_own_playlist(const std::string& path);
/// All that a party can play by id. What cannot be read of the cups is logged and left out. Throws content::BadMap.
server::LevelSource open_level_source();

/// Dash's level, from the tables in that folder, or from the game's own if it is empty. Throws content::BadTables.
content::SharedLevel open_dash(const std::string& folder);

}  // namespace piggyback::apps
