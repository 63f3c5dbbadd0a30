// What the window does whichever screen it shows: resting, toasts, the pointer and full screen.
#include "in_windows.hpp"
#include "menus/level_tile.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

/// Runs frames in simulated time, and returns how many of them were presented.
int presented_of(GameWindow& window, int frames) {
    int presented = 0;
    for (int frame = 0; frame < frames; ++frame) presented += window.frame(window.clock.now + 20ms) ? 1 : 0;
    return presented;
}

TEST_F(InWindows, AStillPageIsNotDrawnAgainUntilItChangesOrIsUncovered) {
    GameWindow& window = open(ScreenId::backdrop);
    EXPECT_GT(presented_of(window, 100), 5) << "the clouds drift";
    window.router.open(PageId::settings);
    presented_of(window, 20);
    EXPECT_EQ(presented_of(window, 100), 0);
    EXPECT_TRUE(window.is_at_rest());

    window.handle(platform::KeyEvent{platform::key::kDown, true}, window.clock.now, true);
    EXPECT_FALSE(window.is_at_rest());
    EXPECT_EQ(presented_of(window, 10), 1);

    SDL_Event exposed{.window = {SDL_WINDOWEVENT, 0, window.native().id(), SDL_WINDOWEVENT_EXPOSED}};
    SDL_PushEvent(&exposed);
    EXPECT_EQ(presented_of(window, 10), 1);
}

TEST_F(InWindows, TheLevelSelectComesToRest) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    window.router.open(PageId::level_select);
    EXPECT_TRUE(until([&] { return window.is_at_rest(); }));
    press(window, platform::key::kEnter);
    EXPECT_TRUE(until([&] { return window.is_at_rest(); }));
    EXPECT_EQ(std::ranges::count_if(window.layers().over_pages.all<LevelTile>(), &LevelTile::is_loaded), 4);
}

TEST_F(InWindows, ToastsKeepClearOfEveryPagesTitleAndOfTheFocus) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    for (const char* text : {"one", "two", "three"}) window.toasts.post(text, 1000);
    const auto toast_heights = [&] {
        presented_of(window, 2);
        std::vector<double> heights;
        for (const Chip* toast : window.overlay().all<Chip>())
            heights.push_back(toast->object().world_transform().position.y);
        return heights;
    };
    presented_of(window, 15);
    ASSERT_EQ(toast_heights().size(), 3U);
    EXPECT_LT(std::ranges::max(toast_heights()), -200) << "in play they are at the top";

    const std::vector<PageId> pages{
#define SCREEN(name, ...)
#define PAGE(name, ...) PageId::name,
#include "ui/routes.def"
    };
    int titles = 0;
    for (const PageId page : pages) {
        window.router.open(page);
        const std::vector<Label*> labels = window.ui.pages().object().all<Label>();
        if (!labels.empty()) {
            ++titles;
            const double title = labels.front()->object().world_transform().position.y;
            for (const double toast : toast_heights()) EXPECT_GT(std::abs(toast - title), 40) << labels.front()->text;
        }
        window.ui.pages().close_all();
    }
    EXPECT_GE(titles, 10);

    window.router.open(PageId::level_select);
    window.ui.pages().focus("mode.dash");
    const Widget& focused = *window.ui.pages().focused();
    ASSERT_GT(focused.middle().y, 280);
    EXPECT_LT(std::ranges::max(toast_heights()), focused.middle().y - focused.size().y / 2 - 20);
}

TEST_F(InWindows, ThePointerHidesWhileOnlyKeysOrPadsAreUsed) {
    GameWindow& window = open(ScreenId::backdrop);
    const auto is_shown_after = [&](const platform::Event& event) {
        window.handle(event, clock_now(), true);
        return SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE;
    };
    using Kind = platform::MouseEvent::Kind;
    EXPECT_TRUE(is_shown_after(platform::MouseEvent{Kind::move, 10, 10}));
    EXPECT_FALSE(is_shown_after(platform::KeyEvent{platform::key::kRight, true}));
    EXPECT_FALSE(is_shown_after(platform::MouseEvent{Kind::move, 10, 10}));
    EXPECT_TRUE(is_shown_after(platform::MouseEvent{Kind::move, 11, 10}));
    EXPECT_TRUE(is_shown_after(platform::KeyEvent{platform::key::kRight, true, true})) << "a held key repeats";
    tap(plug_in(), {pad::kA});
    EXPECT_EQ(SDL_ShowCursor(SDL_QUERY), SDL_DISABLE);
    EXPECT_TRUE(is_shown_after(platform::MouseEvent{Kind::press, 11, 10}));
}

TEST_F(InWindows, AltEnterSwitchesFullScreenAndPressesNothing) {
    GameWindow& window = open(ScreenId::home);
    window.ui.pages().focus("home.quit");
    for (const bool full_screen : {true, false}) {
        for (const bool repeat : {false, true})
            window.handle(platform::KeyEvent{.key = platform::key::kEnter, .down = true, .repeat = repeat, .alt = true},
                          clock_now(), true);
        EXPECT_EQ(app.preferences.settings().full_screen, full_screen);
    }
    EXPECT_FALSE(window.quit);
}

}  // namespace
}  // namespace piggyback::game
