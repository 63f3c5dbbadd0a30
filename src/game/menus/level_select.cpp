#include <algorithm>

#include "menus/level_tile.hpp"
#include "menus/proposing.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/sim/detail/legs.hpp"

namespace piggyback::game {
namespace {

constexpr int kColumnsOnPage = 6;
constexpr int kTilesInColumn = 4;
constexpr Vec2 kTilePitch{198, 124};
/// With more modes than this, the last place has a button that shows the next few.
constexpr int kMostModeButtons = 4;

/// The campaign's groups as columns of tiles, a page at a time, over a row of buttons for the other modes.
class LevelSelect {
public:
    /// With `races`, each level is proposed as a team race.
    LevelSelect(Ui& ui, Navigator& navigator, Session& session, LevelCatalog& levels, const WorldServices& services,
                bool races)
        : ui_(ui),
          navigator_(navigator),
          session_(session),
          levels_(levels),
          services_(services),
          races_(races),
          times_(levels.records.best_times()),
          cleared_(levels.records.cleared()),
          first_focus_(suggested_level()) {
        for (const content::Playlist::Group& group : levels.groups()) {
            const std::string key = "world." + group.id;
            const std::string title = ui.strings().has(key) ? ui.text(key) : group.id;
            for (std::size_t index = 0; index < group.levels.size(); ++index) {
                if (index % kTilesInColumn == 0) columns_.push_back({title});
                columns_.back().ids.push_back(group.levels[index]);
                if (group.levels[index] == first_focus_) page_ = (column_count() - 1) / kColumnsOnPage;
            }
        }
    }

    void build(GameObject& root) {
        add_card(root, {1232, 700},
                 ui_.text(races_                       ? "race.pick"
                          : session_.may_pick_levels() ? "levels.title"
                          : session_.has_profiles()    ? "levels.suggest"
                                                       : "levels.hosts"));
        const int first = page_ * kColumnsOnPage;
        const int count = std::min(kColumnsOnPage, column_count() - first);
        for (int place = 0; place < count; ++place)
            add_column(root, first + place, (place - (count - 1) / 2.0) * kTilePitch.x);
        auto& detail = root.add_child("best times", {0, 264}).add<Label>("", TextStyle{18, kInk, 0.5, 1160});
        races_ ? add_back_button(ui_, root, {0, 310}, {280, 46}) : add_bottom_row(root);
        if (page_count() > 1) add_pager(root);
        ui_.pages().focus(first_focus_);
        root.add<EachFrame>([this, &root, &detail](double /*dt*/) {
            const auto* focused = dynamic_cast<const LevelTile*>(ui_.pages().focused());
            detail.text = focused != nullptr ? focused->times_text() : "";
            // One picture in each frame, so that the page opens at once.
            const std::vector<LevelTile*> tiles = root.all<LevelTile>();
            const auto next = std::ranges::find(tiles, false, &LevelTile::is_loaded);
            if (next != tiles.end()) (*next)->load(levels_.level((*next)->id()), services_);
        });
    }

private:
    /// A group that is too long for one goes on in the next.
    struct Column {
        std::string title;
        std::vector<std::string> ids;
    };

    int column_count() const { return static_cast<int>(columns_.size()); }
    int page_count() const { return (column_count() + kColumnsOnPage - 1) / kColumnsOnPage; }

    /// The level in play, or else the first that has not been cleared.
    std::string suggested_level() const {
        const std::string& shown = session_.client().showing().level.id;
        const std::string playing = content::raced_id(shown).value_or(shown);
        return levels_.has(playing) ? playing : levels_.first_uncleared();
    }

    void propose(const std::string& id) { propose_level(ui_, session_, id); }

    void pick_level(const std::string& id) {
        if (races_) return propose(content::race_id(id));
        if (is_race_offered(session_)) return ui_.pages().pass_on(opens(ui_, race_offer_page(ui_, session_, id)));
        const int leg = levels_.records.stop_in(id);
        const int legs = leg > 0 && levels_.level(id) ? sim::leg_count(levels_.level(id)->rules) : 0;
        if (leg >= legs || session_.who_must_update(sim::kRulesWithLegs)) return propose(id);
        ui_.pages().pass_on(opens(ui_, resume_offer_page(ui_, session_, id, leg, legs)));
    }

    void show_page(int page) {
        page_ = page;
        ui_.pages().rebuild();
    }

    void add_column(GameObject& root, int column, double x) {
        const auto& [title, ids] = columns_[column];
        add_label(root, title, {x, -260}, {19, kSoftInk, 0.5, LevelTile::kSize.x});
        for (int row = 0; row < std::ssize(ids); ++row) {
            const auto times = times_.find(ids[row]);
            const ModeEntry* mode = find_mode_entry(ids[row]);
            const LevelTile::Options options{ids[row],
                                             mode != nullptr ? mode->title(ui_.strings()) : ids[row],
                                             times != times_.end() ? times->second : LevelTile::Times{},
                                             [this] { return session_.head_count(); },
                                             std::bind_front(&LevelSelect::on_tile_command, this, column, row),
                                             cleared_.contains(ids[row])};
            root.add_child(ids[row], {x, -308 + (row + 1) * kTilePitch.y}).add<LevelTile>(ui_, options);
        }
    }

    /// Going left or right past the edge of a page turns it.
    bool on_tile_command(int column, int row, Command command) {
        if (command == Command::accept) {
            ui_.play("click");
            const std::string& id = columns_[column].ids[row];
            const ModeEntry* mode = find_mode_entry(id);
            mode != nullptr ? propose(mode->proposal_id()) : pick_level(id);
            return true;
        }
        if (command != Command::left && command != Command::right) return false;
        const int beside = column + (command == Command::left ? -1 : 1);
        if (beside < 0 || beside >= column_count() || beside / kColumnsOnPage == page_) return false;
        const std::vector<std::string>& ids = columns_[beside].ids;
        ui_.play("tick");
        show_page(beside / kColumnsOnPage);
        ui_.pages().focus(ids[std::min<std::size_t>(row, ids.size() - 1)]);
        return true;
    }

    void add_pager(GameObject& root) {
        const auto next = [this] { show_page((page_ + 1) % page_count()); };
        root.add_child("pager", {500, -306})
            .add<Button>(ui_, Vec2{170, 40}, ui_.text("list.page", page_ + 1, page_count()), next);
        root.add<OnInput>([this](const platform::Event& event) {
            const auto* wheel = std::get_if<platform::WheelEvent>(&event);
            const int page = wheel != nullptr ? std::clamp(page_ - wheel->clicks, 0, page_count() - 1) : page_;
            if (page != page_) show_page(page);
            return wheel != nullptr;
        });
    }

    /// Back, the way to the versus games, and then the modes from the last in modes.def, which leaves the playground at
    /// the end.
    void add_bottom_row(GameObject& root) {
        std::vector<ModeEntry> offered(all_modes().rbegin(), all_modes().rend());
        std::erase_if(offered, [](const ModeEntry& mode) { return !mode.view->in_level_select; });
        const int total = static_cast<int>(offered.size());
        const bool has_more = total > kMostModeButtons;
        const int places = 2 + std::min(total, kMostModeButtons);
        const int shown = has_more ? kMostModeButtons - 1 : total;
        const double pitch = std::min(300.0, 1200.0 / places);
        const Vec2 size{pitch - 20, 46};
        const auto at = [&](int place) { return Vec2{(place - (places - 1) / 2.0) * pitch, 310}; };

        add_back_button(ui_, root, at(0), size);
        add_button(
            ui_, root, "versus", at(1), [this] { ui_.pages().pass_on(navigator_.opens(PageId::versus)); }, size);
        for (int index = first_mode_; index < std::min(first_mode_ + shown, total); ++index) {
            const ModeEntry& mode = offered[index];
            const char* label = mode.view->button_label;
            root.add_child(fmt::format("mode.{}", mode.name), at(2 + index - first_mode_))
                .add<Button>(ui_, size, label != nullptr ? ui_.text(label) : mode.title(ui_.strings()),
                             [this, id = mode.proposal_id()] { propose(id); });
        }
        if (!has_more) return;
        const auto show_more = [this, shown, total] {
            first_mode_ = first_mode_ + shown < total ? first_mode_ + shown : 0;
            ui_.pages().rebuild();
        };
        add_button(ui_, root, "levels.more_modes", at(places - 1), show_more, size);
    }

    Ui& ui_;
    Navigator& navigator_;
    Session& session_;
    LevelCatalog& levels_;
    WorldServices services_;
    bool races_;
    store::BestTimes times_;
    std::set<std::string> cleared_;
    std::string first_focus_;
    std::vector<Column> columns_;
    int page_ = 0;
    int first_mode_ = 0;
};

Pages::Page page_of(std::shared_ptr<LevelSelect> made) {
    return [select = std::move(made)](GameObject& root) {
        // The page's objects call it, and can outlast the page's place in the stack by a frame.
        root.add<OnDestroy>([select] {});
        select->build(root);
    };
}

}  // namespace

Pages::Page level_select_page(Ui& ui, Navigator& navigator, Session& session, LevelCatalog& levels,
                              const WorldServices& services) {
    return page_of(std::make_shared<LevelSelect>(ui, navigator, session, levels, services, false));
}

Pages::Page race_select_page(Ui& ui, Navigator& navigator, Session& session, LevelCatalog& levels,
                             const WorldServices& services) {
    return page_of(std::make_shared<LevelSelect>(ui, navigator, session, levels, services, true));
}

}  // namespace piggyback::game
