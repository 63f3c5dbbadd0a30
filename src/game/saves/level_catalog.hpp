#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "piggyback/content/detail/heading.hpp"
#include "piggyback/content/detail/playlist.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/store/detail/buffered_records.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

/// This machine's copy of the campaign, for titles and pictures, and its best times. What is played is the host's.
class LevelCatalog {
public:
    using Group = content::Playlist::Group;

    /// If the playlist cannot be read there are no levels, which still leaves other people's parties to join.
    LevelCatalog(const std::filesystem::path& assets, store::BufferedRecords& best_times);

    /// They can hold the names of modes too.
    const std::vector<Group>& groups() const { return playlist_.groups; }
    /// Of the maps alone, in the order of play.
    const std::vector<std::string>& ids() const { return ids_; }
    bool has(const std::string& id) const;
    /// Whether any of them has been cleared.
    bool has_progress() const;
    /// Or null.
    const Group* group_of(const std::string& id) const;
    /// Of those that `can_play` allows. With all cleared, the first; and empty if there are none.
    std::string first_uncleared(const std::function<bool(const std::string& id)>& can_play = nullptr) const;
    /// Read when first asked for. Null if it cannot be.
    const content::SharedLevel& level(const std::string& id);
    /// The same, and far quicker to read. Empty if it cannot be.
    const content::Heading& heading(const std::string& id);

    // Ids do not follow the order of play, so players are shown these instead.
    std::string world_name(const Strings& strings, const Group& group) const;
    /// Such as "Circus 2". Empty for an id that is in no group.
    std::string place_name(const Strings& strings, const std::string& id) const;
    /// The place, if it has one, and that title.
    std::string full_name(const Strings& strings, const std::string& id, const std::string& title) const;
    std::string full_name(const Strings& strings, const std::string& id);

    store::BufferedRecords& records;

private:
    std::string folder_;
    content::Playlist playlist_;
    std::vector<std::string> ids_;
    std::map<std::string, content::SharedLevel> levels_;
    std::map<std::string, content::Heading> headings_;
};

}  // namespace piggyback::game
