#include <gmock/gmock.h>

#include <fstream>

#include "in_windows.hpp"
#include "menus/my_levels/picture_grid.hpp"
#include "piggyback/content/detail/map_properties.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "support/small_level.hpp"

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

    tap(joystick, {pad::kA, pad::kDown, pad::kDown, pad::kDown, pad::kA, pad::kA, pad::kA});
    choose(window, "keyboard.done");
    ASSERT_TRUE(until([&] { return focus_of(window) == "my_levels.rename"; }));
    tap(joystick, {pad::kDown, pad::kDown, pad::kA});
    ASSERT_TRUE(until([&] { return std::filesystem::exists(folder.path / "exported/A (copy)1.piggy"); }));
    ASSERT_TRUE(
        until([&] { return window.layers().over_pages.find("my_levels.show_export")->is_active_in_hierarchy(); }));
    tap(joystick, {pad::kB});
    ASSERT_TRUE(lists(window, {"A", "A (copy)1"}));

    tap(joystick, {pad::kA});
    choose(window, "my_levels.delete");
    ASSERT_TRUE(lists(window, {"A"}));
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
    app.my_levels.save_draft(content::workshop_key(level->bundle).value(), level->bundle, [edited] { return edited; });
    window.router.open(PageId::my_levels);
    EXPECT_TRUE(lists(window, {"Edited"}));
}

}  // namespace
}  // namespace piggyback::game
