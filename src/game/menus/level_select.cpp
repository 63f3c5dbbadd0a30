// The world map, with the way to everything else that a party can play.
#include <algorithm>

#include "menus/map_picture.hpp"
#include "menus/proposing.hpp"
#include "mode_view/mode_view.hpp"
#include "ui/titled_area.hpp"

namespace piggyback::game {
namespace {

/// With more modes than this, the last place has a button that shows the next few.
constexpr int kMostModeButtons = 3;
constexpr double kMapTop = -334;
constexpr double kMapBottom = 330;

std::string place_widget(int index) {
    return fmt::format("place {}", index);
}

class WorldMap {
public:
    WorldMap(Navigator& navigator, std::shared_ptr<LevelPicker> picker)
        : ui_(picker->ui), navigator_(navigator), picker_(std::move(picker)) {}

    void build(GameObject& root) {
        add_map_picture(root, *picker_);
        root.add<TitledArea>(Area::around({}, kUiSize));
        add_title(root);
        const int first = page() * kPlacesOnMap;
        for (int index = first; index < std::min(first + kPlacesOnMap, place_count()); ++index)
            root.add_child(place_widget(index), map_position(index)).add<MapPlace>(*picker_, index, [this, index] {
                visit(index);
            });
        if (place_count() > 0) add_map_piglet(root, *picker_);
        add_totals(root);
        picker_->races ? add_back_button(ui_, root, {0, kMapBottom}, {280, 44}) : add_bottom_row(root);
        if (page_count() > 1) add_pager(root);
        ui_.pages().focus(place_widget(picker_->current));
        root.add<EachFrame>([this, &root, frame = std::size_t{0}](double /*dt*/) mutable { follow(root, frame++); });
    }

private:
    int place_count() const { return static_cast<int>(picker_->places.size()); }
    int page() const { return picker_->current / kPlacesOnMap; }
    int page_count() const { return (place_count() + kPlacesOnMap - 1) / kPlacesOnMap; }

    void visit(int index) {
        picker_->current = index;
        // The page may be left at another world, so the map is to choose its focus afresh.
        ui_.pages().focus("");
        ui_.pages().pass_on(opens(ui_, world_page(picker_)));
    }

    void follow(GameObject& root, std::size_t frame) {
        if (const auto* focused = dynamic_cast<const MapPlace*>(ui_.pages().focused()))
            picker_->current = focused->index();
        const std::vector<MapPlace*> shown = root.all<MapPlace>();
        if (shown.empty()) return;
        // One in each frame, as its levels may have to be read.
        MapPlace& place = *shown[frame % shown.size()];
        place.is_greyed = std::ranges::all_of(picker_->places[place.index()].ids, [this](const std::string& id) {
            return picker_->who_must_update(id).has_value();
        });
    }

    void add_title(GameObject& root) const {
        const Session& session = picker_->session;
        const std::string title = ui_.text(picker_->races              ? "race.pick"
                                           : session.may_pick_levels() ? "levels.title"
                                           : session.has_profiles()    ? "levels.suggest"
                                                                       : "levels.hosts");
        add_label(root, title, {-620, kMapTop}, {30, kCream, 0, page_count() > 1 ? 430.0 : 600.0, 3});
    }

    void add_totals(GameObject& root) const {
        constexpr double kPitch = 146;
        const Progress::Totals& totals = picker_->progress.totals();
        GameObject& bar = root.add_child("totals", {628 - 2 * kPitch, kMapTop});
        bar.add<Panel>(Vec2{4 * kPitch, 42}, PanelStyle{kCream, 21, 3});
        double x = 28 - 2 * kPitch;
        for (const auto& [badge, count, all] : {std::tuple(Badge::cleared, totals.cleared, totals.levels),
                                                std::tuple(Badge::par_beaten, totals.pars_beaten, totals.levels),
                                                std::tuple(Badge::truffle, totals.truffles, totals.levels),
                                                std::tuple(Badge::flag, totals.worlds_finished, totals.worlds)}) {
            bar.add_child("badge", {x, 0}).add<SpriteView>(badge_sprite(badge, 0.8));
            add_label(bar, ui_.text("levels.count", count, all), {x + 22, 0}, {24, kInk, 0, kPitch - 52});
            x += kPitch;
        }
    }

    void show_page(int shown) {
        picker_->current = shown * kPlacesOnMap;
        ui_.pages().rebuild();
    }

    void add_pager(GameObject& root) {
        const auto next = [this] { show_page((page() + 1) % page_count()); };
        root.add_child("pager", {-64, kMapTop})
            .add<Button>(ui_, Vec2{170, 40}, ui_.text("list.page", page() + 1, page_count()), next);
        root.add<OnInput>([this](const platform::Event& event) {
            const auto* wheel = std::get_if<platform::WheelEvent>(&event);
            const int wanted = wheel != nullptr ? std::clamp(page() - wheel->clicks, 0, page_count() - 1) : page();
            if (wanted != page()) {
                ui_.pages().focus("");
                show_page(wanted);
            }
            return wheel != nullptr;
        });
    }

    void go_on() const {
        picker_->pick(
            picker_->levels.first_uncleared([this](const std::string& id) { return !picker_->who_must_update(id); }));
    }

    /// Continue, Mix, the ways to My levels and the versus games, the modes from the last in modes.def, which leaves
    /// the playground at the end, and Back.
    void add_bottom_row(GameObject& root) {
        std::vector<ModeEntry> offered(all_modes().rbegin(), all_modes().rend());
        std::erase_if(offered, [](const ModeEntry& mode) { return !mode.view->in_level_select; });
        const int total = static_cast<int>(offered.size());
        const bool has_more = total > kMostModeButtons;
        const int places = 5 + std::min(total, kMostModeButtons);
        const int shown = has_more ? kMostModeButtons - 1 : total;
        const double pitch = std::floor(1248.0 / places);
        const Vec2 size{pitch - 12, 44};
        const auto at = [&](int place) { return Vec2{(place - (places - 1) / 2.0) * pitch, kMapBottom}; };
        const auto propose = [this](const std::string& id) { propose_level(ui_, picker_->session, id); };

        const bool has_levels = !picker_->levels.ids().empty();
        add_button(
            ui_, root, "levels.continue", at(0), [this] { go_on(); }, size)
            .usable = has_levels;
        // A 1.0.0 host does not know it.
        add_button(ui_, root, "levels.mix", at(1), std::bind_front(propose, content::kMixId), size).usable =
            has_levels && picker_->session.has_profiles();
        const auto go_to = [this](PageId page) { ui_.pages().pass_on(navigator_.opens(page)); };
        add_button(ui_, root, "my_levels", at(2), std::bind_front(go_to, PageId::my_levels), size);
        add_button(ui_, root, "versus", at(3), std::bind_front(go_to, PageId::versus), size);
        for (int index = first_mode_; index < std::min(first_mode_ + shown, total); ++index) {
            const ModeEntry& mode = offered[index];
            root.add_child(fmt::format("mode.{}", mode.name), at(4 + index - first_mode_))
                .add<Button>(ui_, size, mode.title(ui_.strings()), std::bind_front(propose, mode.proposal_id()));
        }
        const auto show_more = [this, shown, total] {
            first_mode_ = first_mode_ + shown < total ? first_mode_ + shown : 0;
            ui_.pages().rebuild();
        };
        if (has_more) add_button(ui_, root, "levels.more_modes", at(places - 2), show_more, size);
        add_back_button(ui_, root, at(places - 1), size);
    }

    Ui& ui_;
    Navigator& navigator_;
    std::shared_ptr<LevelPicker> picker_;
    int first_mode_ = 0;
};

Pages::Page map_page(Navigator& navigator, std::shared_ptr<LevelPicker> picker) {
    return [map = std::make_shared<WorldMap>(navigator, std::move(picker))](GameObject& root) {
        // The page's objects call it, and can outlast the page's place in the stack by a frame.
        root.add<OnDestroy>([map] {});
        map->build(root);
    };
}

}  // namespace

Pages::Page level_select_page(Ui& ui, Navigator& navigator, Session& session, LevelCatalog& levels,
                              const WorldServices& services) {
    return map_page(navigator, std::make_shared<LevelPicker>(ui, session, levels, services, false));
}

Pages::Page race_select_page(Ui& ui, Navigator& navigator, Session& session, LevelCatalog& levels,
                             const WorldServices& services) {
    return map_page(navigator, std::make_shared<LevelPicker>(ui, session, levels, services, true));
}

}  // namespace piggyback::game
