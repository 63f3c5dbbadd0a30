#include "level/thumbnail.hpp"
#include "menus/menus.hpp"
#include "piggyback/content/tables.hpp"
#include "ui/widgets.hpp"

namespace piggyback::game {
namespace {

constexpr int kWorlds = 6;
constexpr int kLevelsInWorld = 4;
constexpr Vec2 kTile{188, 116};
constexpr Vec2 kPitch{198, 124};
constexpr Vec2 kPicture{172, 78};

using Times = std::map<int, sim::Step>;

void pick(Station& station, const std::string& id) {
    station.session->request(wire::Proposal{wire::Motion::level, id});
    if (station.session->may_pick_levels()) station.pages().close_all();
}

class LevelTile : public Widget {
public:
    LevelTile(Station& station, std::string level, Times best)
        : Widget(station, kTile), id(std::move(level)), times(std::move(best)) {}

    bool on_command(Command command, bool /*by_pad*/) override {
        if (command != Command::accept) return false;
        station().play("click");
        pick(station(), id);
        return true;
    }

    void draw(Painter& painter) override {
        const Vec2 face = draw_key(painter);
        const Vec2 middle = face - Vec2{0, 11};
        painter.panel(kPicture + Vec2{4, 4}, {kMuted, 3, 2}, place(middle));
        if (thumbnail_) thumbnail_->draw(painter, place(middle).position);
        painter.text(id + title_, {16, kInk, 0.5, kPicture.x}, place(face + Vec2{0, 42}));
        if (times.empty()) return;
        const Vec2 corner = middle + Vec2{kPicture.x, -kPicture.y} / 2 + Vec2{-16, 15};
        const auto best = times.find(station().session->head_count());
        const double width = best != times.end() ? 56 : 0;
        painter.panel({26 + width, 24}, {kPaper, 12, 2}, place(corner - Vec2{width / 2, 0}));
        painter.sprite({.sheet = sheet::kTick, .size = 0.7}, place(corner));
        if (width > 0) painter.text(clock_text(best->second, true), {15, kInk, 1, width}, place(corner - Vec2{13, 0}));
    }

    /// Returns whether there was anything to do.
    bool reveal() {
        if (std::exchange(is_revealed_, true)) return false;
        Shared& shared = station().shared;
        if (const content::SharedLevel& level = shared.campaign.level(id)) {
            thumbnail_.emplace(station(), level, kPicture);
            title_ = "  " + level->title(shared.language());
        }
        return true;
    }

    const std::string id;
    const Times times;

private:
    bool is_revealed_ = false;
    std::optional<Thumbnail> thumbnail_;
    std::string title_;
};

std::string times_text(const Station& station, const LevelTile* tile) {
    if (tile == nullptr) return "";
    if (tile->times.empty()) return station.text("levels.not_cleared");
    std::string text = station.text("levels.best_times");
    for (const auto& [players, steps] : tile->times) {
        text +=
            "    " + station.text(players == 1 ? "levels.alone" : "levels.of_party", clock_text(steps, true), players);
    }
    return text;
}

/// The level in play, or else the first that has not been cleared.
std::string first_focus(const Station& station, const store::BestTimes& times) {
    const Campaign& campaign = station.shared.campaign;
    const std::string& playing = station.session->client().showing().level.id;
    if (campaign.has(playing)) return playing;
    const auto next = std::ranges::find_if(campaign.ids(), [&](const std::string& id) { return !times.contains(id); });
    return next != campaign.ids().end() ? *next : "";
}

}  // namespace

void level_select_page(Station& station, GameObject& root) {
    add_card(root, {1232, 700}, station.text(station.session->may_pick_levels() ? "levels.title" : "levels.hosts"));
    store::BestTimes times = station.shared.campaign.records.best_times();
    const std::string focus = first_focus(station, times);
    for (int world = 1; world <= kWorlds; ++world) {
        const double x = (world - (kWorlds + 1) / 2.0) * kPitch.x;
        add_label(root, station.text(fmt::format("world.{}", world)), {x, -260}, {19, kSoftInk, 0.5, kTile.x});
        for (int level = 1; level <= kLevelsInWorld; ++level) {
            const std::string id = fmt::format("{}-{}", world, level);
            if (!station.shared.campaign.has(id)) continue;
            root.add_child(id, {x, -308 + level * kPitch.y}).add<LevelTile>(station, id, times[id]);
        }
    }
    auto& detail = root.add_child("best times", {0, 264}).add<Label>("", TextStyle{18, kInk, 0.5, 1160});
    add_back_button(station, root, {-300, 310}, {280, 46});
    add_button(station, root, "levels.dash", {0, 310}, [&station] { pick(station, content::kDashId); }, {280, 46});
    add_button(station, root, "mode.playground", {300, 310}, [&station] { pick(station, ""); }, {280, 46});
    station.pages().focus(focus);
    root.add<EachFrame>([&station, &root, &detail](double /*dt*/) {
        detail.text = times_text(station, dynamic_cast<const LevelTile*>(station.pages().focused()));
        // One picture in each frame, so that the page opens at once.
        for (LevelTile* tile : root.all<LevelTile>()) {
            if (tile->reveal()) break;
        }
    });
}

}  // namespace piggyback::game
