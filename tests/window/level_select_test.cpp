#include <gmock/gmock.h>

#include <fstream>

#include "in_windows.hpp"
#include "menus/level_tile.hpp"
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

    const net::Listener server{
        server::make_server(
            {.campaign = {ids, [](const std::string& id) { return tests::small_level(tests::far_door(), id); }},
             .random = [] { return 7; }}),
        {0, true}};
    GameWindow* window = nullptr;
};

TEST_F(WithALongCampaign, ThePagesShowEachEntryOnceAndOnTheCard) {
    std::vector<std::string> seen;
    for (int page = 0; page < 3; ++page) {
        for (const LevelTile* tile : tiles()) {
            seen.push_back(tile->id());
            EXPECT_LT(std::abs(tile->middle().x) + tile->size().x / 2, kUiSize.x / 2) << tile->id();
            EXPECT_LT(std::abs(tile->middle().y) + tile->size().y / 2, 260) << tile->id();
        }
        choose(*window, "pager");
    }
    std::vector<std::string> expected = ids;
    expected.insert(expected.begin(), "dash");
    EXPECT_THAT(seen, testing::ElementsAreArray(expected));
    EXPECT_EQ(tiles().front()->id(), "dash") << "after the last page comes the first";
}

TEST_F(WithALongCampaign, TheArrowsTurnThePageAndItOpensAtTheLevelInPlay) {
    ASSERT_EQ(focus_of(*window), "1-1");
    for (int column = 0; column < 11; ++column) press(*window, platform::key::kRight);
    ASSERT_EQ(focus_of(*window), "10-2");
    press(*window, platform::key::kUp);
    press(*window, platform::key::kEnter);
    ASSERT_TRUE(until([&] { return window->connector.session()->client().showing().level.id == "10-1"; }));
    press(*window, platform::key::kL);
    EXPECT_EQ(focus_of(*window), "10-1");
    for (int column = 0; column < 9; ++column) press(*window, platform::key::kLeft);
    EXPECT_EQ(focus_of(*window), "1-8");
    window->handle(platform::WheelEvent{-5}, clock_now(), true);
    EXPECT_EQ(tiles().back()->id(), "16-4");
}

}  // namespace
}  // namespace piggyback::game
