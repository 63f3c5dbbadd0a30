#include <gmock/gmock.h>

#include <fstream>

#include "in_windows.hpp"
#include "menus/level_tile.hpp"
#include "menus/map_picture.hpp"
#include "piggyback/net/listener.hpp"
#include "support/small_level.hpp"

namespace piggyback::game {
namespace {

/// The game's assets with another campaign: a group of ten levels and Dash, and fifteen groups of four.
struct LongCampaign {
    LongCampaign() {
        for (const auto& entry : std::filesystem::directory_iterator(kBuiltAssets)) {
            if (entry.path().filename() != "levels")
                std::filesystem::create_symlink(entry, assets.path / entry.path().filename());
        }
        const std::filesystem::path levels = assets.path / "levels";
        std::filesystem::create_directory(levels);
        std::filesystem::create_symlink(std::filesystem::path(kBuiltAssets) / "levels/tilesets", levels / "tilesets");
        std::ofstream(levels / "playlist.json") << R"({"version": 1, "groups": [{"id": "1", "levels": ["dash"]}]})";
        for (int group = 1; group <= 16; ++group) {
            for (int level = 1; level <= (group == 1 ? 10 : 4); ++level) {
                ids.push_back(fmt::format("{}-{}", group, level));
                std::ofstream(levels / (ids.back() + ".tmx")) << tests::small_map("Small", tests::far_door());
            }
        }
    }

    tests::TempFolder assets;
    std::vector<std::string> ids;
};

class WithALongCampaign : protected LongCampaign, public InWindows {
protected:
    WithALongCampaign() : InWindows(assets.path) {}

    void SetUp() override {
        window = &open_guest({"127.0.0.1", server.port()});
        ASSERT_TRUE(reaches_party(*window));
        press(*window, platform::key::kL);
    }

    std::vector<LevelTile*> tiles() const { return window->layers().over_pages.all<LevelTile>(); }

    std::string playing() const { return window->connector.session()->client().showing().level.id; }

    /// Whoever stands at the spawn has the truffle, and Up clears it.
    static content::SharedLevel quick_level(const std::string& id) {
        const std::string props = tests::door_at_spawn() + tests::tiled_prop("truffle", {2, 9, 2, 1});
        return tests::level_of(tests::small_map(id, props, "", {{"piggyback", "2"}, {"par", "60"}}));
    }

    const net::Listener server{server::make_server({.campaign = {ids, quick_level}, .random = [] { return 7; }}),
                               {0, true}};
    GameWindow* window = nullptr;
};

TEST_F(WithALongCampaign, TheMapLeadsToEachEntryOnceAndKeepsAllOnTheScreen) {
    std::vector<std::string> seen;
    for (int place = 0; place < 18; ++place) {
        if (place == kPlacesOnMap) choose(*window, "pager");
        choose(*window, fmt::format("place {}", place));
        for (const LevelTile* tile : tiles()) {
            seen.push_back(tile->id());
            EXPECT_LT(std::abs(tile->middle().x) + tile->size().x / 2, kUiSize.x / 2) << tile->id();
        }
        window->ui.pages().back();
    }
    std::vector<std::string> expected = ids;
    expected.insert(expected.begin(), "dash");
    EXPECT_THAT(seen, testing::ElementsAreArray(expected));
    EXPECT_THAT(window->layers().over_pages.all<MapPlace>(), testing::SizeIs(2));
    window->handle(platform::WheelEvent{5}, clock_now(), true);
    EXPECT_EQ(focus_of(*window), "place 0");
}

TEST_F(WithALongCampaign, TheArrowsGoFromWorldToWorldAndItOpensAtTheLevelInPlay) {
    namespace key = platform::key;
    ASSERT_EQ(focus_of(*window), "place 0");
    for (const platform::Key pressed : {key::kUp, key::kRight, key::kEnter}) press(*window, pressed);
    ASSERT_EQ(focus_of(*window), "8-1");
    press(*window, key::kLeft);
    ASSERT_EQ(focus_of(*window), "7-4");
    press(*window, key::kEscape);
    ASSERT_EQ(focus_of(*window), "place 8");
    for (const platform::Key pressed : {key::kEnter, key::kRight, key::kEnter}) press(*window, pressed);
    ASSERT_TRUE(until([&] { return playing() == "7-2"; }));
    for (const platform::Key pressed : {key::kL, key::kEnter}) press(*window, pressed);
    EXPECT_EQ(focus_of(*window), "7-2");
}

TEST_F(WithALongCampaign, APadPicksAWorldAndALevelAndGoesBack) {
    SDL_Joystick* joystick = plug_in();
    tap(joystick, {pad::kUp, pad::kRight, pad::kA});
    ASSERT_EQ(focus_of(*window), "8-1");
    tap(joystick, {pad::kB});
    ASSERT_EQ(focus_of(*window), "place 9");
    tap(joystick, {pad::kA, pad::kRight, pad::kA});
    EXPECT_TRUE(until([&] { return playing() == "8-2"; }));
}

TEST_F(WithALongCampaign, ContinueGoesToTheFirstLevelNotCleared) {
    for (const char* id : {"1-1", "1-3"}) writer->records.note_progress(id);
    choose(*window, "levels.continue");
    EXPECT_TRUE(until([&] { return playing() == "1-2"; }));
}

TEST_F(WithALongCampaign, TheLastClearBringsItsTruffleAHatCreditAndTheEnding) {
    writer->records.note_truffle("1-1");
    window->connector.session()->request(wire::Proposal{wire::Motion::level, "16-4"});
    window->ui.pages().close_all();
    ASSERT_TRUE(until([&] { return playing() == "16-4"; }));
    window->handle(platform::KeyEvent{platform::key::kUp, true}, clock_now(), true);
    ASSERT_TRUE(until([&] { return window->layers().hud.find("credit") != nullptr; }));
    EXPECT_THAT(writer->records.truffles(), testing::ElementsAre("1-1", "16-4"));
    // The interface's time alone, so that the server's results need not be waited for.
    window->layers().hud.game().update(3);
    for (const char* text : {"Truffle!", "Acorn cap", "Par 1:00"}) EXPECT_TRUE(shows(*window, text)) << text;
    window->layers().hud.game().update(3);
    EXPECT_TRUE(shows(*window, window->ui.text("ending.title")));
}

}  // namespace
}  // namespace piggyback::game
