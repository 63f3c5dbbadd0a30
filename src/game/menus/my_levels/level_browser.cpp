#include "menus/my_levels/level_browser.hpp"

#include <algorithm>

#include "menus/proposing.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/client/detail/shared_draft.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/level_list.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/wire/text.hpp"
#include "saves/progress.hpp"
#include "text/clock_text.hpp"
#include "ui/titled_area.hpp"

namespace piggyback::game {
namespace {

/// How often to look for what other windows and programs have changed.
constexpr double kSecondsBetweenListings = 1;

}  // namespace

LevelBrowser::LevelBrowser(Ui& menus, Toasts& notices, Connector& connector, Joining& joining, MyLevels& own,
                           LevelCatalog& catalog, const Preferences& player, const WorldServices& drawing)
    : ui(menus),
      toasts(notices),
      my_levels(own),
      campaign(catalog),
      preferences(player),
      services(drawing),
      previews(drawing, own.reader),
      connector_(connector),
      joining_(joining),
      listing_(own.list()),
      listed_revision_(own.revision()) {
    my_levels.prepare_folder();
}

void LevelBrowser::start_page(GameObject& root, const std::string& title, bool follows_folder) {
    root.add<FullPicture>(services.assets / "art/map/landscape.svg");
    root.add<TitledArea>(Area::around({}, kUiSize));
    add_label(root, title, {-616, kGridTop}, {36, kCream, 0, 420, 3});
    // It holds this for the page's objects, which can outlast the page's place in the stack by a frame.
    root.add<EachFrame>([self = shared_from_this(), follows_folder](double dt) {
        if (self->update(dt) && follows_folder) self->ui.pages().rebuild();
    });
}

bool LevelBrowser::update(double dt) {
    previews.update();
    if (const std::uint64_t revision = campaign.records.revision(); revision != records_revision_) {
        records_revision_ = revision;
        times_ = campaign.records.best_times();
        cleared_ = campaign.records.cleared();
    }
    if (const auto done = std::ranges::find_if(waiting_, [](const Waiting& each) { return each.is_done(); });
        done != waiting_.end()) {
        const std::function<void()> then = std::move(done->then);
        waiting_.erase(done);
        then();
        return false;
    }
    listed_for_ += dt;
    if (listing_ && listing_->is_done()) {
        const Awaited<MyLevels::Listing> done = std::exchange(listing_, nullptr);
        return done->value() != nullptr && take_listing(*done->value());
    }
    if (!listing_ && (listed_revision_ != my_levels.revision() || listed_for_ > kSecondsBetweenListings)) {
        if (playlist_saved_ && playlist_saved_->is_done()) playlist_saved_ = nullptr;
        listed_revision_ = my_levels.revision();
        listed_for_ = 0;
        listing_ = my_levels.list();
    }
    return false;
}

bool LevelBrowser::take_listing(const MyLevels::Listing& listing) {
    const std::vector<std::string>& order = playlist_saved_ ? playlist_ : listing.playlist;
    const bool is_news = !is_listed_ || entries_ != listing.entries || playlist_ != order || find(sought) != nullptr;
    is_listed_ = true;
    entries_ = listing.entries;
    playlist_ = order;
    return is_news;
}

const store::LevelEntry* LevelBrowser::find(const std::string& id) const {
    const auto found = std::ranges::find(entries_, id, &store::LevelEntry::id);
    return found != entries_.end() ? &*found : nullptr;
}

std::shared_ptr<LevelPreview> LevelBrowser::preview_of(const store::LevelEntry& entry) {
    const std::string path = entry.source.generic_string();
    auto preview = previews.get(fmt::format("{} {} {}", path, entry.size, entry.changed.time_since_epoch().count()),
                                [path, stock = my_levels.stock()] { return content::open_level_file(path, stock); });
    if (entry.follows_original() && preview->summary() == nullptr) my_levels.refresh_copy(entry.id);
    return preview;
}

std::map<int, sim::Step> LevelBrowser::times_of(const LevelSummary& summary) const {
    const auto found = times_.find(summary.records_id);
    return found != times_.end() ? found->second : std::map<int, sim::Step>();
}

Caption LevelBrowser::caption_of(const std::string& id, const LevelPreview& preview) const {
    const LevelSummary* summary = preview.summary();
    if (summary == nullptr) return {};
    if (!summary->level) return {.title = wire::printable(id, id.size()), .status = ui.text("my_levels.unreadable")};
    const content::Level& level = *summary->level;
    Caption caption{title_to_show(level, ui.strings().language()), author_to_show(level)};
    if (level.is_foreign) {
        caption.status = ui.text("my_levels.foreign");
    } else if (level.rules.mode != nullptr) {
        caption.status = mode_entry(&level).title(ui.strings());
    } else {
        const std::optional<sim::Step> best = LevelProgress{.times = times_of(*summary)}.best();
        const bool is_cleared = cleared_.contains(summary->records_id) || !summary->proven_sizes.empty();
        caption.badge = is_cleared ? Badge::cleared : Badge::not_cleared;
        caption.status = best ? ui.text("levels.best", clock_text(*best, true))
                              : ui.text(is_cleared ? "levels.cleared" : "my_levels.not_cleared");
    }
    return caption;
}

std::vector<std::string> LevelBrowser::playlist() const {
    std::vector<std::string> ids;
    for (const std::string& id : playlist_) {
        if (find(id) != nullptr && std::ranges::count(ids, id) == 0) ids.push_back(id);
    }
    return ids;
}

void LevelBrowser::toggle_in_playlist(const std::string& id) {
    playlist_ = playlist();
    if (std::erase(playlist_, id) == 0) {
        if (playlist_.size() >= content::kMostListed)
            return toasts.post(ui.text("my_levels.playlist_full", content::kMostListed));
        playlist_.push_back(id);
    }
    save_playlist();
}

void LevelBrowser::swap_in_playlist(const std::string& one, const std::string& other) {
    for (std::string& id : playlist_) id = id == one ? other : id == other ? one : id;
    save_playlist();
}

void LevelBrowser::save_playlist() {
    playlist_saved_ = my_levels.set_playlist(playlist_);
}

std::string LevelBrowser::obstacle(int rules_version) const {
    if (session() == nullptr) return "";
    if (const std::optional<std::string> name = session()->who_must_update(rules_version))
        return ui.text("levels.must_update", *name);
    return session()->hosting() == nullptr ? ui.text("my_levels.only_host") : "";
}

bool LevelBrowser::is_open(const std::string& id) const {
    if (session() == nullptr) return false;
    const client::Client& client = session()->client();
    const client::SentLevel& shown = client.showing().level;
    if (client.workshop().belongs_to(shown)) return my_levels.entry_of(client.workshop().key()) == id;
    const std::optional<std::string> key = shown.content ? content::workshop_key(shown.content->bundle) : std::nullopt;
    return key && my_levels.entry_of(*key) == id;
}

/// The open level is renamed by an edit, which neither a trial nor a locked workshop takes.
bool LevelBrowser::can_rename(const std::string& id) const {
    if (!is_open(id)) return true;
    const client::SharedDraft& shared = session()->client().workshop();
    return shared.belongs_to(session()->client().showing().level) &&
           (!shared.is_locked() || session()->hosting() != nullptr);
}

void LevelBrowser::in_party(const std::function<void(Session&)>& start) {
    // Such as the second half of a double click.
    waiting_.clear();
    session() == nullptr ? joining_.host_or_explain() : ui.pages().close_all();
    if (session() != nullptr) start(*session());
}

void LevelBrowser::play(const std::string& id) {
    if (const store::LevelEntry* entry = find(id); entry != nullptr && entry->follows_original()) {
        my_levels.remember(entry->original.string());
        return in_party([path = entry->original.string()](Session& party) { party.play_file(path); });
    }
    when_done(my_levels.open({id}), [this](const std::vector<content::SharedLevel>& levels) {
        if (!levels.empty()) in_party([&](Session& party) { party.play_level(levels.front()); });
    });
}

void LevelBrowser::edit(const std::string& id) {
    if (!is_open(id)) return build_in(my_levels.edit(id));
    if (session()->client().showing().level.id == content::kTrialId)
        propose_level(ui, *session(), content::kWorkshopId);
    ui.pages().close_all();
}

void LevelBrowser::play_playlist() {
    when_done(my_levels.open(playlist()), [this](const std::vector<content::SharedLevel>& levels) {
        if (!levels.empty()) in_party([&](Session& party) { party.play_list(levels); });
    });
}

void LevelBrowser::build_in(const Awaited<content::SharedLevel>& opening) {
    when_done(opening, [this](const content::SharedLevel& workshop) {
        in_party([&](Session& party) { party.play_level(workshop); });
    });
}

void LevelBrowser::rename(const std::string& id, const std::string& title) {
    if (!can_rename(id)) return toasts.post(ui.text("my_levels.open_elsewhere"));
    sought = id;
    is_open(id) ? session()->visit.edit({sim::edit::Set{sim::edit::kLevelItself, "title", title}})
                : my_levels.rename(id, title);
}

void LevelBrowser::remove(const std::string& id, const std::string& title) {
    if (find(id) == nullptr) return;
    if (is_open(id)) return toasts.post(ui.text("my_levels.open"));
    my_levels.remove(id, title);
    const auto next = entries_.erase(std::ranges::find(entries_, id, &store::LevelEntry::id));
    if (!entries_.empty()) sought = (next != entries_.end() ? *next : entries_.back()).id;
    listing_ = nullptr;
    listed_for_ = 0;
}

void LevelBrowser::show_when_done(const Awaited<std::string>& id) {
    when_done(id, [this](const std::string& made) {
        sought = made;
        listed_for_ = kSecondsBetweenListings;
    });
}

}  // namespace piggyback::game
