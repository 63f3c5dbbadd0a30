// What a new level starts from: a look, or a level of the campaign.

#include "menus/my_levels/level_browser.hpp"
#include "mode_view/mode_view.hpp"
#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/content/detail/versus.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "world/backdrop.hpp"

namespace piggyback::game {
namespace {

constexpr Vec2 kLookTile{194, 186};
constexpr Vec2 kCampaignTile{294, 186};

/// The pages' own state.
struct StartChoice {
    /// 0 for a level, and then the versus games.
    int kind = 0;
    int page = 0;
};

void add_kind_choice(GameObject& root, Ui& ui, StartChoice& choice) {
    std::vector<std::string> kinds{ui.text("my_levels.kind.level")};
    for (const sim::Mode* game : content::versus_games())
        kinds.push_back(ui.text("my_levels.kind.arena", find_mode_entry(game->name)->title(ui.strings())));
    const auto set = [&ui, &choice](int kind) {
        choice.kind = kind;
        ui.pages().rebuild();
    };
    root.add_child("kind", {372, kGridTop})
        .add<Choice>(
            ui, Vec2{480, 46}, kinds, [&choice] { return choice.kind; }, set);
}

void add_look_tile(GameObject& cell, LevelBrowser& browser, const std::string& look, const std::string& game) {
    const Strings& strings = browser.ui.strings();
    const std::string stock = browser.my_levels.stock();
    const auto preview = browser.previews.get(fmt::format("new {} {}", look, game), [stock, look, game] {
        return content::complete_level(content::starter_level(stock, look, game, look, ""), stock);
    });
    const auto start = [&browser, stock, look, game] {
        const std::string title = browser.ui.text(game.empty() ? "my_levels.new_title" : "my_levels.new_arena_title",
                                                  browser.entries().size() + 1);
        browser.build_in(browser.my_levels.edit_new([stock, look, game, title, author = browser.preferences.name()] {
            return content::starter_level(stock, look, game, title, author);
        }));
    };
    const std::string name = look_title(strings, look);
    cell.add<PictureTile>(
        browser.ui, kLookTile, preview, [name] { return Caption{name}; }, start);
}

void add_campaign_tile(GameObject& cell, LevelBrowser& browser, const std::string& id) {
    const std::string stock = browser.my_levels.stock();
    const auto open = [stock, id] { return content::load_level(content::campaign_path(stock, id)); };
    const auto preview = browser.previews.get("campaign " + id, open);
    const auto caption = [&browser, id, preview] {
        const Strings& strings = browser.ui.strings();
        const std::string title = preview->level() != nullptr ? preview->level()->title(strings.language()) : "";
        return Caption{browser.campaign.full_name(strings, id, title)};
    };
    const auto start = [&browser, stock, open] {
        browser.build_in(browser.my_levels.edit_new([stock, open, author = browser.preferences.name()] {
            return content::copy_as_start(open(), stock, author);
        }));
    };
    cell.add<PictureTile>(browser.ui, kCampaignTile, preview, caption, start);
}

}  // namespace

Pages::Page new_level_page(SharedBrowser browser) {
    const std::vector<std::string> looks = look_names(browser->services.assets);
    return [own = std::move(browser), looks, choice = std::make_shared<StartChoice>()](GameObject& root) {
        root.add<OnDestroy>([choice] {});
        own->start_page(root, own->ui.text("my_levels.pick_look"), false);
        const std::string game(choice->kind > 0 ? content::versus_games().at(choice->kind - 1)->name : "");
        const auto build = [&](int index, GameObject& cell) { add_look_tile(cell, *own, looks[index], game); };
        add_grid(own->ui, root, {6, 3, kLookTile + Vec2{12, 12}, {0, -1}, looks, build}, choice->page);
        add_kind_choice(root, own->ui, *choice);
        add_back_button(own->ui, root, {-522, kGridBottom}, {180, 44});
    };
}

Pages::Page campaign_copy_page(SharedBrowser browser) {
    return [own = std::move(browser), choice = std::make_shared<StartChoice>()](GameObject& root) {
        root.add<OnDestroy>([choice] {});
        own->start_page(root, own->ui.text("my_levels.copy_campaign"), false);
        const std::vector<std::string>& ids = own->campaign.ids();
        const auto build = [&](int index, GameObject& cell) { add_campaign_tile(cell, *own, ids[index]); };
        add_grid(own->ui, root, {4, 3, kCampaignTile + Vec2{16, 12}, {0, -1}, ids, build}, choice->page);
        add_back_button(own->ui, root, {-522, kGridBottom}, {180, 44});
    };
}

}  // namespace piggyback::game
