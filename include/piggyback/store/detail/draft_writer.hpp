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
    /// Without `open`, it goes to the entry whose map is that of `base`, or else to a new one.
    std::optional<CopyReason> save(const std::string& key, const content::Bundle& base, content::Bundle files);

    /// Where a workshop's level is saved.
    struct Target {
        /// Empty until it has an entry.
        std::string id;
        /// Of the files that the workshop itself left there. Any other is somebody else's work.
        std::vector<std::string> digests;
    };

private:
    /// The caller holds the folder's lock for these.
    Opened open_entry(const std::string& key, const LevelEntry& entry);
    void aim(const std::string& key, Target target);
    Target target_of(const std::string& key, const content::Bundle& base);
    std::optional<CopyReason> write_over(const std::string& key, const LevelEntry& entry, const Target& target,
                                         const content::Bundle& files);

    bool has_files_beside(const LevelEntry& entry, const content::Bundle& files);

    LevelFolder& folder_;
    /// By entry: the names that may be looked for beside its map.
    std::map<std::string, std::set<std::string>> trusted_names_;
    std::map<std::string, Target> targets_;
};

}  // namespace piggyback::store
