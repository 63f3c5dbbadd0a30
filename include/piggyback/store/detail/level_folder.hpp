#pragma once

#include <set>

#include "piggyback/store/detail/level_entries.hpp"
#include "piggyback/store/file_lock.hpp"

namespace piggyback::store {

/// Changes the folder of players' own levels, which other processes may be changing too. It is for one thread, and
/// waits for the disk. Each call throws content::BadMap for a level that cannot be read, and otherwise
/// std::runtime_error; it can then be made again.
class LevelFolder {
public:
    /// `stock` is the folder of the game's own levels.
    LevelFolder(std::filesystem::path data_folder, std::string stock);

    const std::filesystem::path& path() const { return folder_; }
    const std::string& stock() const { return stock_; }
    LevelEntry entry(const std::string& id) const;
    content::Level open(const std::string& id) const;

    /// These two return the level's id, which is that of the same level if it is there already.
    std::string add(const content::Bundle& files);
    /// A map becomes a link, with a copy; a pack is copied.
    std::string remember(const std::filesystem::path& file);
    /// Brings the copy of a linked map up to date.
    void refresh_copy(const std::string& id);
    /// The same for all that were given to `remember`, even those that could not be read then.
    void refresh_remembered();

    /// Returns the id of the copy.
    std::string copy(const std::string& id, const std::string& title);
    void rename(const std::string& id, const std::string& title);
    /// Moves it to the folder "deleted", and returns the name that `restore` takes. A linked map itself stays.
    std::string remove(const std::string& id);
    /// Returns its id.
    std::string restore(const std::string& name);
    /// Writes a pack that is named by the title, over no other file, and returns its path.
    std::filesystem::path export_to(const std::string& id, const std::filesystem::path& folder,
                                    const std::string& language);
    /// Returns the name under which a list that could not be read is kept, if there was one.
    std::optional<std::string> save_playlist(const std::vector<std::string>& ids);

private:
    friend class DraftWriter;

    FileLock lock() const;
    /// The caller holds the lock for these.
    std::string add_new(const content::Bundle& files) const;
    void write_copy(const std::string& id, const content::Level& original) const;

    std::filesystem::path data_folder_;
    std::filesystem::path folder_;
    std::string stock_;
    std::set<std::filesystem::path> remembered_;
};

/// Keeps the game's tilesets, templates and Tiled project in the levels' folder, except where a file has been changed
/// there. The project's Play command starts `program`. Throws std::runtime_error.
void update_stock_copy(const std::filesystem::path& data_folder, const std::filesystem::path& stock,
                       const std::filesystem::path& program);

/// A name for a file on any system, without its ending.
std::string file_name_for(const std::string& title);
/// 16 hex digits, to name a level's file or a workshop.
std::string random_id();

}  // namespace piggyback::store
