#pragma once

#include <map>

#include "piggyback/store/detail/level_folder.hpp"

namespace piggyback::store {

/// Why work goes on in a copy, and not in the level's own file.
enum class CopyReason : std::uint8_t {
    /// It is JSON or infinite, or had to be rewritten as it was read.
    converted,
    /// Tiled would not find, from where the map is, all that it refers to.
    files_missing,
    changed_elsewhere,
    unwritable
};

/// Saves what is built in workshops, each known by its key. It waits and throws as its folder does.
class DraftWriter {
public:
    struct Opened {
        content::Bundle files;
        std::optional<CopyReason> copy_reason;
    };

    explicit DraftWriter(LevelFolder& folder) : folder_(folder) {}

    /// What a workshop with that key is to start from, to be saved in that entry if it can be.
    Opened open(const std::string& key, const std::string& id);
    /// The same for a level that is being played, which may or may not be in the folder.
    Opened open(const std::string& key, const content::Level& level);
    /// Without `open`, it goes to an entry that such saves made and whose map is that of `base`, or else to a new one.
    /// Where that is the copy of another entry, its title gets `copy_ending`.
    std::optional<CopyReason> save(const std::string& key, const content::Bundle& base, content::Bundle files,
                                   const std::string& copy_ending = "");

    /// Where a workshop's level is saved.
    struct Target {
        /// Empty until it has an entry.
        std::string id;
        /// Of the files that the workshop itself left there. Any other is somebody else's work.
        std::vector<std::string> digests;
        /// For a copy, the original's title. It has the ending for as long as the party keeps to that.
        std::string copied_title;
    };

    /// What something else has made of a workshop's file.
    struct Change {
        content::Bundle files;
        Target target;
    };

    /// Empty if the workshop has no entry yet.
    std::string entry_of(const std::string& key) const;
    /// Nothing if the file is as the workshop left it, or is now one that it could not go on in.
    std::optional<Change> find_change(const std::string& key);
    /// The workshop has taken that up, so its saves may replace it.
    void follow(const std::string& key, const Change& change);

private:
    std::optional<Target> known_target(const std::string& key) const;
    /// The caller holds the folder's lock for these.
    Opened open_entry(const std::string& key, const LevelEntry& entry);
    void aim(const std::string& key, Target target);
    Target first_target(const content::Bundle& base, const std::string& copy_ending) const;
    std::optional<CopyReason> write_over(const std::string& key, const LevelEntry& entry, const Target& target,
                                         const content::Bundle& files);

    bool has_files_beside(const LevelEntry& entry, const content::Bundle& files);

    LevelFolder& folder_;
    /// By entry: the names that may be looked for beside its map.
    std::map<std::string, std::set<std::string>> trusted_names_;
    std::map<std::string, Target> targets_;
    /// By key: the digest of the party's map.
    std::map<std::string, std::string> last_saved_;
    /// As it was when `find_change` last found nothing in it.
    LevelEntry looked_at_;
};

}  // namespace piggyback::store
