#include <gmock/gmock.h>

#include <fstream>

#include "in_windows.hpp"
#include "menus/my_levels/picture_grid.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "support/small_level.hpp"
#include "ui/text_field.hpp"
#include "workshop/workshop.hpp"

namespace piggyback::game {
namespace {

class InMyLevels : public InWindows {
protected:
    /// Up clears it.
    void put_level(const std::string& title) const {
        std::filesystem::create_directories(app.my_levels.folder());
        std::ofstream(app.my_levels.folder() / (title + ".tmx")) << tests::small_map(title, tests::door_at_spawn());
    }

    GameWindow& open_list() {
        GameWindow& window = open(ScreenId::home);
        choose(window, "my_levels");
        return window;
    }

    static std::vector<PictureTile*> tiles(const GameWindow& window) {
        return window.layers().over_pages.all<PictureTile>();
    }

    bool lists(const GameWindow& window, const std::vector<std::string>& titles) {
        return until([&] {
            std::vector<std::string> shown;
            for (const PictureTile* tile : tiles(window)) shown.push_back(tile->caption().title);
            return std::ranges::is_permutation(shown, titles);
        });
    }

    /// A new level can be listed some frames before its write has ended and the focus goes to it.
    bool focuses(GameWindow& window, const std::string& title) {
        return until([&] {
            return std::ranges::any_of(tiles(window), [&](const PictureTile* tile) {
                return tile->caption().title == title && tile->object().name() == focus_of(window);
            });
        });
    }

    static bool has_chip(const GameWindow& window, const std::string& text) {
        return std::ranges::count(window.layers().over_pages.all<Chip>(), text, &Chip::text) > 0;
    }

    static bool is_usable(const GameWindow& window, const std::string& name) {
        return window.layers().over_pages.find(name)->all<Button>().at(0)->usable;
    }

    static Editor* editor_in(const GameWindow& window) {
        const std::vector<Workshop*> all = window.layers().world.all<Workshop>();
        return all.empty() ? nullptr : all.front()->editor();
    }

    bool builds(const GameWindow& window, const std::string& title) {
        return until([&] {
            const Editor* editor = editor_in(window);
            return editor != nullptr && editor->shown.draft().value(0, "title") == title &&
                   !window.ui.pages().is_open();
        });
    }

    GameWindow& edit_level(const std::string& title) {
        put_level(title);
        GameWindow& window = open(ScreenId::home);
        open_card(window, title);
        choose(window, "my_levels.edit");
        return window;
    }

    /// Opens the page of the only level.
    void open_card(GameWindow& window, const std::string& title) {
        window.router.open(PageId::my_levels);
        ASSERT_TRUE(lists(window, {title}));
        choose(window, tiles(window).front()->object().name());
    }

    bool plays(const GameWindow& window, const std::string& title) {
        return until([&] {
            const Session* session = window.connector.session();
            const content::SharedLevel level = session != nullptr ? session->client().showing().level.content : nullptr;
            return level && level->title("en") == title && !window.ui.pages().is_open();
        });
    }
};

TEST_F(InMyLevels, APadCopiesRenamesExportsDeletesAndUndoes) {
    put_level("A");
    GameWindow& window = open_list();
    SDL_Joystick* joystick = plug_in();
    ASSERT_TRUE(lists(window, {"A"}));
    tap(joystick, {pad::kA, pad::kDown, pad::kDown, pad::kDown, pad::kDown, pad::kA});
    ASSERT_TRUE(lists(window, {"A", "A (copy)"}));
    ASSERT_TRUE(focuses(window, "A (copy)"));

    tap(joystick, {pad::kA, pad::kDown, pad::kDown, pad::kDown, pad::kA, pad::kA, pad::kA});
    choose(window, "keyboard.done");
    ASSERT_TRUE(until([&] { return focus_of(window) == "my_levels.rename"; }));
    tap(joystick, {pad::kDown, pad::kDown, pad::kA});
    ASSERT_TRUE(until([&] { return std::filesystem::exists(folder.path / "exported/A (copy)1.piggy"); }));
    ASSERT_TRUE(
        until([&] { return window.layers().over_pages.find("my_levels.show_export")->is_active_in_hierarchy(); }));
    tap(joystick, {pad::kB});
    ASSERT_TRUE(lists(window, {"A", "A (copy)1"}));
    ASSERT_TRUE(focuses(window, "A (copy)1"));

    tap(joystick, {pad::kA});
    choose(window, "my_levels.delete");
    ASSERT_TRUE(lists(window, {"A"}));
    window.toasts.post("A notice", 1000);
    frame();
    const auto height_of = [](const GameObject* object) { return object->world_transform().position.y; };
    EXPECT_LE(height_of(window.overlay().find("toasts")),
              height_of(window.layers().over_pages.find("my_levels.undo")) - 22);
    choose(window, "my_levels.undo");
    EXPECT_TRUE(lists(window, {"A", "A (copy)1"}));
}

TEST_F(InMyLevels, OnlyTheLevelsThatAreShownAreRead) {
    for (int number = 0; number < 500; ++number) put_level(std::to_string(number));
    GameWindow& window = open_list();
    const auto is_drawn = [&] {
        const auto shown = tiles(window);
        return !shown.empty() && std::ranges::all_of(shown, [](auto* tile) { return tile->preview().shows_picture(); });
    };
    ASSERT_TRUE(until(is_drawn));
    EXPECT_EQ(tiles(window).size(), 8U);
    press(window, platform::key::kEnd);
    ASSERT_TRUE(until(is_drawn));
    EXPECT_EQ(tiles(window).size(), 4U);
    EXPECT_TRUE(shows(window, "63 / 63"));
}

TEST_F(InMyLevels, APlaylistIsPlayedInItsOrderAndAGuestKeepsALevelOfIt) {
    for (const char* title : {"A", "B"}) put_level(title);
    GameWindow& host = open_list();
    ASSERT_TRUE(lists(host, {"A", "B"}));
    for (const char* name : {"level A.tmx", "my_levels.add", "back", "level B.tmx", "my_levels.add", "back",
                             "my_levels.playlist", "my_levels.earlier B.tmx", "my_levels.play_all"})
        choose(host, name);
    ASSERT_TRUE(plays(host, "B"));
    host.connector.session()->propose(0, {wire::Motion::skip});
    ASSERT_TRUE(plays(host, "A"));

    std::filesystem::remove(app.my_levels.folder() / "A.tmx");
    GameWindow& guest = open_guest(host.connector.session()->address());
    ASSERT_TRUE(plays(guest, "A"));
    guest.router.open(PageId::party_menu);
    EXPECT_EQ(guest.layers().over_pages.find("my_levels.edit_this"), nullptr);
    choose(guest, "my_levels.keep");
    guest.router.open(PageId::my_levels);
    ASSERT_TRUE(lists(guest, {"A", "B"}));
    choose(guest, "level B.tmx");
    EXPECT_EQ(focus_of(guest), "my_levels.add") << "Play and Edit are the host's";
}

TEST_F(InMyLevels, ANewLevelOpensAWorkshopWhoseDraftsGoToItsEntry) {
    GameWindow& window = open_list();
    choose(window, "my_levels.new");
    choose(window, "moon");
    content::SharedLevel level;
    ASSERT_TRUE(until([&] {
        if (const Session* session = window.connector.session()) level = session->client().showing().level.content;
        return level && content::is_workshop(*level) && !window.ui.pages().is_open();
    }));
    content::Bundle edited = content::unmarked(level->bundle);
    EXPECT_EQ(content::load_level(edited).look, "moon");
    edited.files[edited.map] = content::with_properties(edited.files[edited.map], {{"title", "Edited"}});
    app.my_levels.save_draft(
        content::workshop_key(level->bundle).value(), level->bundle, [edited] { return edited; }, "");
    window.router.open(PageId::my_levels);
    EXPECT_TRUE(lists(window, {"Edited"}));
}

TEST_F(InMyLevels, TheOpenLevelIsRenamedInTheWorkshopNotDeletedAndGoneBackTo) {
    GameWindow& window = edit_level("A");
    ASSERT_TRUE(builds(window, "A"));
    const std::string key = editor_in(window)->shared().key();

    open_card(window, "A");
    ASSERT_TRUE(until([&] { return has_chip(window, window.ui.text("my_levels.open")); }));
    EXPECT_FALSE(is_usable(window, "my_levels.delete"));
    choose(window, "my_levels.rename");
    window.layers().over_pages.all<TextField>().at(0)->buffer.insert("B");
    choose(window, "ok");
    window.ui.pages().back();
    ASSERT_TRUE(lists(window, {"B"}));
    press(window, platform::key::kDelete);
    EXPECT_FALSE(app.my_levels.last_removed());
    window.ui.pages().close_all();

    window.connector.session()->propose(0, {wire::Motion::level, content::kTrialId});
    ASSERT_TRUE(until([&] { return editor_in(window) == nullptr; }));
    open_card(window, "B");
    EXPECT_FALSE(is_usable(window, "my_levels.rename"));
    choose(window, "my_levels.edit");
    ASSERT_TRUE(builds(window, "B"));
    EXPECT_EQ(editor_in(window)->shared().key(), key);
}

TEST_F(InMyLevels, ATrialsClearIsKeptThoughThePartyEndsAtItsResults) {
    GameWindow& window = edit_level("A");
    ASSERT_TRUE(builds(window, "A"));
    window.connector.session()->propose(0, {wire::Motion::level, content::kTrialId});
    ASSERT_TRUE(until([&] { return editor_in(window) == nullptr; }));
    window.handle(platform::KeyEvent{platform::key::kUp, true}, clock_now(), true);
    ASSERT_TRUE(until([&] { return window.connector.session()->last_played != nullptr; }));
    window.router.show(ScreenId::home);
    EXPECT_TRUE(until([&] {
        return content::proven_sizes(content::load_level((app.my_levels.folder() / "A.tmx").string())) ==
               std::vector{2};
    }));
}

TEST_F(InMyLevels, ASaveOfTiledsReachesTheIdlePartyAndTheNextEditGoesOnInThatFile) {
    GameWindow& host = edit_level("A");
    ASSERT_TRUE(builds(host, "A"));
    const std::string key = editor_in(host)->shared().key();
    GameWindow& guest = open_guest(host.connector.session()->address());
    ASSERT_TRUE(builds(guest, "A"));
    host.connector.session()->visit.edit({edit::Set{edit::kLevelItself, "title", "Ours"}});
    ASSERT_TRUE(builds(guest, "Ours"));
    host.router.open(PageId::my_levels);
    ASSERT_TRUE(lists(host, {"Ours"}));

    std::ofstream(app.my_levels.folder() / "A.tmx") << tests::small_map("From Tiled", tests::far_door());
    ASSERT_TRUE(builds(host, "From Tiled"));
    ASSERT_TRUE(builds(guest, "From Tiled"));
    EXPECT_EQ(editor_in(guest)->shared().key(), key);
    guest.connector.session()->visit.edit({edit::Set{edit::kLevelItself, "title", "Both"}});
    host.router.open(PageId::my_levels);
    EXPECT_TRUE(lists(host, {"Both"}));
}

TEST_F(InMyLevels, AProblemNamesItsFileAndObjectOnlyForAMapThatWasDropped) {
    const std::filesystem::path file = folder.path / "mine.tmx";
    std::ofstream(file) << tests::small_map("A", tests::tiled_prop("switch", {20, 9, 1, 1}) + tests::far_door());
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    const auto tells = [&](const std::string& start) {
        return until([&] {
            return std::ranges::any_of(window.layers().hud.all<Label>(),
                                       [&](const Label* label) { return label->text.starts_with(start); });
        });
    };
    window.connector.session()->play_file(file.string());
    EXPECT_TRUE(tells("mine.tmx: object 1 (switch): it is wired to nothing"));
    window.connector.session()->play_level(std::make_shared<content::Level>(content::load_level(file.string())));
    EXPECT_TRUE(tells("Switch: Drag its plug to what it should work"));
}

TEST_F(InMyLevels, AnOlderGameInThePartyGreysWhatItCouldNotPlay) {
    std::filesystem::create_directories(app.my_levels.folder());
    std::ofstream(app.my_levels.folder() / "A.tmx") << tests::small_arena("crown")->bundle.files.at("small.tmx");
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    window.router.open(PageId::my_levels);
    ASSERT_TRUE(lists(window, {"crown"}));
    EXPECT_TRUE(is_usable(window, "my_levels.new"));
    const auto old = network.join(window.connector.session()->address(),
                                  {.nickname = "Gran", .native = wire::kNativeVersion, .rules = 1}, {});
    const std::string reason = "Gran must update Piggyback before the party can play this.";
    ASSERT_TRUE(until([&] { return has_chip(window, reason); }));
    for (const char* name : {"my_levels.new", "my_levels.copy_campaign"}) EXPECT_FALSE(is_usable(window, name)) << name;
    choose(window, "level A.tmx");
    frame();
    EXPECT_TRUE(has_chip(window, reason));
    for (const char* name : {"my_levels.play", "my_levels.edit"}) EXPECT_FALSE(is_usable(window, name)) << name;
    EXPECT_TRUE(is_usable(window, "my_levels.export"));
}

}  // namespace
}  // namespace piggyback::game
