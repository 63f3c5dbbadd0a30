#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/store/detail/buffered_records.hpp"

namespace piggyback::game {

/// This machine's copy of the campaign, for titles and pictures, and its best times. What is played is the host's.
class LevelCatalog {
public:
    /// If the playlist cannot be read there are no levels, which still leaves other people's parties to join.
    LevelCatalog(const std::filesystem::path& assets, store::BufferedRecords& best_times);

    /// They can hold the names of modes too.
    const std::vector<content::Playlist::Group>& groups() const { return playlist_.groups; }
    /// Of the maps alone, in the order of play.
    const std::vector<std::string>& ids() const { return ids_; }
    bool has(const std::string& id) const;
    /// With all cleared, the first; and empty if there are none.
    std::string first_uncleared() const;
    /// Read when first asked for. Null if it cannot be.
    const content::SharedLevel& level(const std::string& id);

    store::BufferedRecords& records;

private:
    std::string folder_;
    content::Playlist playlist_;
    std::vector<std::string> ids_;
    std::map<std::string, content::SharedLevel> levels_;
};

}  // namespace piggyback::game
