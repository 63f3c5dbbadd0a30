// My levels: all that was built, dropped or kept here.
#include <algorithm>

#include "draw/build_icons.hpp"
#include "draw/portrait.hpp"
#include "menus/my_levels/level_browser.hpp"
#include "menus/proposing.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/platform/detail/desktop.hpp"
#include "piggyback/sim/detail/legs.hpp"
#include "ui/titled_area.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kOwnTile{294, 262};

std::string own_tile_name(const std::string& id) {
    return "level " + id;
}

class BuildingPiglet : public Drawable {
public:
    void draw(Painter& painter) override {
        draw_portrait(painter, sim::default_look(1), place().position, 1.6);
        Sprite tool = icon(BuildIcon::ground);
        tool.size = 1.3;
        painter.sprite(tool, place({0, -112}));
    }
};

void add_empty_state(GameObject& root, const LevelBrowser& browser) {
    GameObject& card = root.add_child("empty", {0, -4});
    card.add<Panel>(Vec2{820, 500});
    card.add_child("cottage", {50, -30}).add<LandmarkView>(Landmark(browser.services.assets, ""), 1.7);
    card.add_child("piglet", {-150, -24}).add<BuildingPiglet>();
    add_label(card, browser.ui.text("my_levels.empty"), {0, 62}, {36, kInk, 0.5, 760});
    add_paragraph(card, browser.ui.text("my_levels.empty.detail"), {0, 158}, 700);
}

void add_own_tiles(GameObject& root, LevelBrowser& browser) {
    const std::vector<std::string> playlist = browser.playlist();
    Grid grid{4, 2, kOwnTile + Vec2{16, 16}, {0, -14}};
    for (const store::LevelEntry& entry : browser.entries()) grid.names.push_back(own_tile_name(entry.id));
    grid.build = [&](int index, GameObject& cell) {
        const std::string id = browser.entries()[index].id;
        const std::shared_ptr<LevelPreview> preview = browser.preview_of(browser.entries()[index]);
        const auto place = static_cast<int>(std::ranges::find(playlist, id) - playlist.begin());
        const auto caption = [&browser, id, preview, number = place < std::ssize(playlist) ? place + 1 : 0] {
            Caption words = browser.caption_of(id, *preview);
            words.number = number;
            return words;
        };
        cell.add<PictureTile>(browser.ui, kOwnTile, preview, caption,
                              [&browser, id] { browser.open(own_level_page(browser.shared_from_this(), id)); });
    };
    const auto sought = std::ranges::find(grid.names, own_tile_name(browser.sought));
    if (sought != grid.names.end()) browser.page = static_cast<int>(sought - grid.names.begin()) / grid.per_page();
    add_grid(browser.ui, root, grid, browser.page);
    browser.ui.pages().focus(grid.names.at(static_cast<std::size_t>(browser.page) * grid.per_page()));
    if (sought == grid.names.end()) return;
    browser.sought.clear();
    // Later, as a page that is returned to gets its last focus back once it is built.
    root.add<After>(0, [&ui = browser.ui, name = *sought] { ui.pages().focus(name); });
}

/// A guest has no file to send, but can ask the party for a new level.
void start_new_level(LevelBrowser& browser) {
    Session* session = browser.session();
    if (session != nullptr && session->hosting() == nullptr)
        return propose_level(browser.ui, *session, content::kWorkshopId);
    browser.open(new_level_page(browser.shared_from_this()));
}

/// While the party has a piece of work open, asking for the workshop means that one.
bool can_start_level(const Session* session) {
    if (session == nullptr) return true;
    const content::SharedLevel& level = session->client().showing().level.content;
    const bool is_at_work = level && content::workshop_key(level->bundle);
    return !session->who_must_update(sim::kRulesWithLegs) && (session->hosting() != nullptr || !is_at_work);
}

void add_top_row(GameObject& root, LevelBrowser& browser) {
    Ui& ui = browser.ui;
    const auto opener = [&browser](Pages::Page (*page)(SharedBrowser)) {
        return [&browser, page] { browser.open(page(browser.shared_from_this())); };
    };
    Button& fresh =
        add_button(ui, root, "my_levels.new", {-50, kGridTop}, [&browser] { start_new_level(browser); }, {220, 46});
    Button& copy =
        add_button(ui, root, "my_levels.copy_campaign", {232, kGridTop}, opener(campaign_copy_page), {320, 46});
    Button& playlist = add_button(ui, root, "my_levels.playlist", {508, kGridTop}, opener(playlist_page), {208, 46});
    if (const std::size_t count = browser.playlist().size(); count > 0)
        playlist.label = ui.text("my_levels.playlist_of", count);
    auto& reason = root.add_child("reason", {0, 281}).add<Chip>("", TextStyle{18, kInk, 0.5, 1180}, kGlow);
    const auto follow_party = [&browser, &fresh, &copy, &reason](double /*dt*/) {
        reason.text = browser.obstacle(sim::kRulesWithLegs);
        fresh.usable = can_start_level(browser.session());
        copy.usable = reason.text.empty();
    };
    follow_party(0);
    root.add<EachFrame>(follow_party);
}

void undo_delete(LevelBrowser& browser) {
    if (!browser.my_levels.last_removed()) return;
    browser.show_when_done(browser.my_levels.undo_remove());
    browser.ui.pages().rebuild();
}

void add_bottom_buttons(GameObject& root, LevelBrowser& browser) {
    Ui& ui = browser.ui;
    root.add_child("bar", {0, kGridBottom - 22}).add<BottomBar>();
    add_back_button(ui, root, {-522, kGridBottom}, {180, 44});
    const auto open_folder = [&browser] {
        if (!platform::show_folder(browser.my_levels.folder()))
            browser.toasts.report(browser.ui.text("my_levels.no_file_manager", browser.my_levels.folder().string()));
    };
    add_button(ui, root, "my_levels.open_folder", {-300, kGridBottom}, open_folder, {240, 44});
    if (const std::optional<std::string> title = browser.my_levels.last_removed()) {
        root.add_child("my_levels.undo", {62, kGridBottom})
            .add<Button>(ui, Vec2{460, 44}, ui.text("my_levels.undo", *title), [&browser] { undo_delete(browser); });
    }
}

bool on_list_key(LevelBrowser& browser, const platform::Event& event) {
    const auto* key = std::get_if<platform::KeyEvent>(&event);
    if (key == nullptr || !key->down || key->repeat) return false;
    if (key->shortcut == 'z') return undo_delete(browser), true;
    const auto* tile = dynamic_cast<const PictureTile*>(browser.ui.pages().focused());
    if (key->key != platform::key::kDelete || tile == nullptr || tile->preview().summary() == nullptr) return false;
    browser.remove(tile->object().name().substr(own_tile_name("").size()), tile->caption().title);
    browser.ui.pages().rebuild();
    return true;
}

}  // namespace

Pages::Page my_levels_page(Ui& ui, Toasts& toasts, Connector& connector, Joining& joining, MyLevels& my_levels,
                           LevelCatalog& campaign, const Preferences& preferences, const WorldServices& services) {
    return [shared = std::make_shared<LevelBrowser>(ui, toasts, connector, joining, my_levels, campaign, preferences,
                                                    services)](GameObject& root) {
        LevelBrowser& browser = *shared;
        browser.start_page(root, browser.ui.text("my_levels"), true);
        if (!browser.entries().empty()) add_own_tiles(root, browser);
        if (browser.entries().empty() && browser.is_listed()) add_empty_state(root, browser);
        add_top_row(root, browser);
        add_bottom_buttons(root, browser);
        root.add<OnInput>([&browser](const platform::Event& event) { return on_list_key(browser, event); });
    };
}

}  // namespace piggyback::game
