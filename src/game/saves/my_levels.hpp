#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "piggyback/game/run.hpp"
#include "piggyback/store/detail/draft_writer.hpp"
#include "piggyback/store/detail/job_queue.hpp"
#include "saves/background_reader.hpp"

namespace piggyback::game {

/// This machine's own levels. No call waits: changes are made in order on the writer's thread, which tries them again
/// after a full disk. What cannot be done has an answer with no value, and its cause is in the news.
class MyLevels {
public:
    /// Something to tell the player.
    struct News {
        /// Of a string, which `detail` goes into.
        std::string key;
        std::string detail;
        double seconds = 12;
    };

    struct Listing {
        std::vector<store::LevelEntry> entries;
        /// Ids, of which some may be gone.
        std::vector<std::string> playlist;
    };

    MyLevels(const Launch& launch, store::Writer& writer);
    MyLevels(const MyLevels&) = delete;
    MyLevels& operator=(const MyLevels&) = delete;
    ~MyLevels();

    /// Saves what is being built in the workshop that has this key. `base` is the level as the workshop was opened on
    /// it. `make` gives its present files; it runs on the saving thread, perhaps more than once and after the windows
    /// are gone, so it must own all that it uses. It may throw content::BadMap. Only the newest call for a key matters.
    /// `copy_ending` is for the title, if the work has to go on in a copy.
    void save_draft(const std::string& key, const content::Bundle& base, std::function<content::Bundle()> make,
                    const std::string& copy_ending);
    /// What something else has made of that workshop's file. No value if nothing has, or if a save is still owed.
    Awaited<store::DraftWriter::Change> find_change(const std::string& key);
    /// The workshop has taken that up.
    void follow(const std::string& key, const store::DraftWriter::Change& found);
    /// The id of the level that the workshop is saved in, as last heard. Empty if there is none.
    std::string entry_of(const std::string& key) const;

    // These give a workshop, for Session::play_level.
    Awaited<content::SharedLevel> edit(const std::string& id);
    Awaited<content::SharedLevel> edit(content::SharedLevel level);
    /// On a new entry, which it makes at once.
    Awaited<content::SharedLevel> edit_new(std::function<content::Bundle()> make);

    /// A file that was dropped or named. One that cannot be read is passed over, as whoever plays it tells why.
    void remember(const std::string& path);
    /// `title` is for the news.
    void keep(content::SharedLevel level, const std::string& title);
    /// As they are once all that was asked before has been saved.
    Awaited<std::vector<content::SharedLevel>> open(std::vector<std::string> ids);
    /// These two give the level's id.
    Awaited<std::string> copy(const std::string& id, const std::string& title);
    Awaited<std::string> undo_remove();
    void rename(const std::string& id, const std::string& title);
    void remove(const std::string& id, const std::string& title);
    /// The title of the level that `undo_remove` would bring back.
    std::optional<std::string> last_removed() const;
    Awaited<std::filesystem::path> export_level(const std::string& id, const std::string& language);
    Awaited<std::monostate> set_playlist(std::vector<std::string> ids);

    Awaited<Listing> list();
    /// Brings the folder's copy of the stock files up to date, once in each start of the program.
    void prepare_folder();
    /// The same for the copy of a linked map, at each call.
    void refresh_copy(const std::string& id);
    /// Grows with each change that is done.
    std::uint64_t revision() const;
    std::optional<News> take_news();

    const std::filesystem::path& folder() const { return folder_; }
    /// The folder of the game's own levels.
    const std::string& stock() const { return stock_; }

    BackgroundReader reader;

private:
    struct Shared;
    struct Removed {
        std::string title;
        Awaited<std::string> name;
    };

    template <typename Work>
    auto change(Work work, std::string key = "");

    const Launch& launch_;
    store::JobQueue& jobs_;
    std::filesystem::path folder_;
    std::string stock_;
    /// The jobs keep it, as the writer outlives this.
    std::shared_ptr<Shared> shared_;
    std::vector<Removed> removed_;
    bool is_prepared_ = false;
};

}  // namespace piggyback::game
