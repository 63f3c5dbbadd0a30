#pragma once

#include "menus/joining.hpp"
#include "menus/my_levels/picture_grid.hpp"
#include "saves/level_catalog.hpp"
#include "saves/my_levels.hpp"
#include "ui/toasts.hpp"

namespace piggyback::game {

/// What the pages of My levels share, from when the first is opened until it is closed.
class LevelBrowser : public std::enable_shared_from_this<LevelBrowser> {
public:
    LevelBrowser(Ui& menus, Toasts& notices, Connector& connector, Joining& joining, MyLevels& own,
                 LevelCatalog& catalog, const Preferences& player, const WorldServices& drawing);

    /// Each page begins with this. It is built again when the folder changes, if it `follows_folder`.
    void start_page(GameObject& root, const std::string& title, bool follows_folder);
    void open(Pages::Page next) const { ui.pages().pass_on(opens(ui, std::move(next))); }

    /// False until the folder has been listed.
    bool is_listed() const { return is_listed_; }
    const std::vector<store::LevelEntry>& entries() const { return entries_; }
    /// Or null.
    const store::LevelEntry* find(const std::string& id) const;
    std::shared_ptr<LevelPreview> preview_of(const store::LevelEntry& entry);
    Caption caption_of(const std::string& id, const LevelPreview& preview) const;
    /// By size of party.
    std::map<int, sim::Step> times_of(const LevelSummary& summary) const;

    /// The ids of those that are there.
    std::vector<std::string> playlist() const;
    void toggle_in_playlist(const std::string& id);
    void swap_in_playlist(const std::string& one, const std::string& other);

    /// Null outside a party.
    Session* session() const { return connector_.session(); }
    /// Why this machine cannot start a level with those rules now. Empty if it can.
    std::string obstacle(int rules_version) const;
    /// Whether the party is building that level, or trying it.
    bool is_open(const std::string& id) const;
    bool can_rename(const std::string& id) const;
    // Outside a party, these host one.
    void play(const std::string& id);
    void edit(const std::string& id);
    void play_playlist();
    void build_in(const Awaited<content::SharedLevel>& opening);

    void rename(const std::string& id, const std::string& title);
    void remove(const std::string& id, const std::string& title);
    /// Once the level with that id is there, the list goes to it.
    void show_when_done(const Awaited<std::string>& id);
    /// Runs `then` in a later frame, unless the work fails or the pages are closed first.
    template <typename Value, typename Then>
    void when_done(const Awaited<Value>& answer, Then then) {
        const auto go_on = [answer, next = std::move(then)] {
            if (answer->value() != nullptr) next(*answer->value());
        };
        waiting_.push_back({[answer] { return answer->is_done(); }, go_on});
    }

    Ui& ui;
    Toasts& toasts;
    MyLevels& my_levels;
    LevelCatalog& campaign;
    const Preferences& preferences;
    const WorldServices services;
    LevelPreviews previews;
    /// Of the list.
    int page = 0;
    /// The id of the level that the list is to go to, as soon as it is listed.
    std::string sought;

private:
    struct Waiting {
        std::function<bool()> is_done;
        std::function<void()> then;
    };

    /// Returns whether the folder has changed.
    bool update(double dt);
    bool take_listing(const MyLevels::Listing& listing);
    void in_party(const std::function<void(Session&)>& start);
    void save_playlist();

    Connector& connector_;
    Joining& joining_;
    Awaited<MyLevels::Listing> listing_;
    std::uint64_t listed_revision_ = 0;
    double listed_for_ = 0;
    bool is_listed_ = false;
    std::vector<store::LevelEntry> entries_;
    /// It keeps deleted levels, so that an undo brings back their places.
    std::vector<std::string> playlist_;
    /// Until that is done, the file is older than `playlist_`.
    Awaited<std::monostate> playlist_saved_;
    store::BestTimes times_;
    std::set<std::string> cleared_;
    std::optional<std::uint64_t> records_revision_;
    std::vector<Waiting> waiting_;
};

using SharedBrowser = std::shared_ptr<LevelBrowser>;

/// One level, and all that can be done with it.
Pages::Page own_level_page(SharedBrowser browser, std::string id);
Pages::Page playlist_page(SharedBrowser browser);
Pages::Page new_level_page(SharedBrowser browser);
Pages::Page campaign_copy_page(SharedBrowser browser);

}  // namespace piggyback::game
