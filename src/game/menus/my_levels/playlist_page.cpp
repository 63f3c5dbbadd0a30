// The order in which several of My levels are played.
#include "menus/my_levels/level_browser.hpp"
#include "piggyback/sim/detail/legs.hpp"

namespace piggyback::game {
namespace {

constexpr int kPlaylistRows = 6;
constexpr Vec2 kPlaylistRow{1080, 86};

class PlaylistRow : public Drawable {
public:
    PlaylistRow(LevelBrowser& browser, const store::LevelEntry& entry, int number)
        : browser_(browser), id_(entry.id), preview_(browser.preview_of(entry)), number_(number) {}

    void draw(Painter& painter) override {
        const Caption caption = browser_.caption_of(id_, *preview_);
        painter.panel(kPlaylistRow, {kCream, 18, 3, 3}, place());
        painter.panel({44, 44}, {kMint, 22, 2}, place({-500, 0}));
        painter.text(std::to_string(number_), {24, kInk, 0.5, 38}, place({-500, 0}));
        preview_->draw(painter, place({-396, -1}).position, {128, 64});
        painter.text(caption.title, {26, kInk, 0, 380}, place({-314, -14}));
        painter.text(caption.status, {18, kSoftInk, 0, 380}, place({-314, 18}));
    }

private:
    const LevelBrowser& browser_;
    std::string id_;
    std::shared_ptr<LevelPreview> preview_;
    int number_;
};

void add_playlist_buttons(GameObject& row, LevelBrowser& browser, const std::vector<std::string>& ids, int index,
                          int& page) {
    Ui& ui = browser.ui;
    const std::string& id = ids[index];
    const auto add = [&](const std::string& key, double x, std::function<void()> action) {
        row.add_child(key + " " + id, {x, 0}).add<Button>(ui, Vec2{136, 48}, ui.text(key), std::move(action));
    };
    for (const int by : {-1, 1}) {
        const int to = std::clamp(index + by, 0, static_cast<int>(ids.size()) - 1);
        add(by < 0 ? "my_levels.earlier" : "my_levels.later", 236 + by * 74,
            [&browser, &page, id, other = ids[to], to] {
                browser.swap_in_playlist(id, other);
                page = to / kPlaylistRows;
                browser.ui.pages().rebuild();
            });
    }
    add("my_levels.remove", 458, [&browser, id] {
        browser.toggle_in_playlist(id);
        browser.ui.pages().rebuild();
    });
}

}  // namespace

Pages::Page playlist_page(SharedBrowser browser) {
    return [shared = std::move(browser), page = std::make_shared<int>(0)](GameObject& root) {
        LevelBrowser& own = *shared;
        Ui& ui = own.ui;
        root.add<OnDestroy>([page] {});
        own.start_page(root, ui.text("my_levels.playlist"), true);
        const std::vector<std::string> ids = own.playlist();
        Button& play =
            add_button(ui, root, "my_levels.play_all", {400, kGridTop}, [&own] { own.play_playlist(); }, {280, 46});
        const auto build_row = [&](int index, GameObject& row) {
            row.add<PlaylistRow>(own, *own.find(ids[index]), index + 1);
            add_playlist_buttons(row, own, ids, index, *page);
        };
        add_grid(ui, root, {1, kPlaylistRows, kPlaylistRow + Vec2{0, 10}, {0, -4}, ids, build_row}, *page);
        if (ids.empty()) {
            GameObject& card = root.add_child("empty");
            card.add<Panel>(Vec2{760, 220});
            add_paragraph(card, ui.text("my_levels.playlist_empty"), {}, 660, 26);
        }
        add_back_button(ui, root, {-522, kGridBottom}, {180, 44});
        auto& reason = root.add_child("reason", {-40, kGridBottom}).add<Chip>("", TextStyle{18, kInk, 0.5, 720}, kGlow);
        const auto follow_party = [&own, &play, &reason, is_empty = ids.empty()](double /*dt*/) {
            reason.text = own.obstacle(sim::kRulesWithLegs);
            play.usable = !is_empty && reason.text.empty();
        };
        follow_party(0);
        root.add<EachFrame>(follow_party);
    };
}

}  // namespace piggyback::game
