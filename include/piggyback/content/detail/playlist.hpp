// The order in which levels and modes are played. docs/levels.md is the format.
#pragma once

#include <string>
#include <vector>

#include "piggyback/content/map.hpp"

namespace piggyback::content {

/// Stands for short levels and versus games in turn, where the id of a level would.
inline constexpr const char* kMixId = "mix";

struct Playlist {
    /// Levels that belong together, such as one world of the campaign.
    struct Group {
        std::string id;
        /// The ids of levels, each the name of a .tmx file beside the playlist; or the names of modes.
        std::vector<std::string> levels;

        bool operator==(const Group&) const = default;
    };

    /// Every group has at least one level.
    std::vector<Group> groups;
    /// What follows the last level: one of the levels, or the name of a mode.
    std::string then;
    /// One for each listed level that is missing, and so was left out.
    std::vector<std::string> warnings;
    /// The levels that Mix draws from.
    std::vector<std::string> short_ids;

    /// In the order of play.
    std::vector<std::string> ids() const;
    /// The same, without the modes.
    std::vector<std::string> map_ids() const;
};

/// What the folder's playlist.json lists, if it has one. Maps that it does not list, and that are named like "2-10",
/// follow in their group by number. Throws BadMap.
Playlist load_playlist(const std::string& folder);

}  // namespace piggyback::content
