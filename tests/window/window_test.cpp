#include "in_windows.hpp"
#include "ui/dialogs.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

TEST_F(InWindows, APadAloneNamesItsPlayerHostsAndLeaves) {
    GameWindow& window = open(ScreenId::title);
    SDL_Joystick* first = plug_in();
    tap(first, {pad::kA});
    ASSERT_TRUE(until([&] { return focus_of(window) == "home.play"; }));
    tap(first, {pad::kUp, pad::kA, pad::kDown, pad::kA, pad::kB});
    EXPECT_EQ(app.preferences.name(), "Minaq");
    tap(first, {pad::kDown, pad::kA});
    ASSERT_TRUE(reaches_party(window));
    EXPECT_EQ(window.connector.session()->client().roster().members.at(0).nickname, "Minaq");

    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == sim::kLeft; }));
    tap(first, {pad::kStart});
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == 0; }));
    tap(first, std::vector(12, pad::kDown));
    EXPECT_EQ(focus_of(window), "menu.end");
    tap(first, {pad::kA});
    EXPECT_TRUE(until([&] { return window.connector.session() == nullptr; }));
}

TEST_F(InWindows, APadPluggedInJoinsByJumpingAndLeavesWhenUnplugged) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    tap(plug_in(), {pad::kA});
    SDL_Joystick* second = plug_in();
    tap(second, {pad::kA});
    ASSERT_TRUE(until([&] { return window.connector.session()->client().bodies().size() == 2; }));
    SDL_JoystickSetVirtualButton(second, pad::kRight, SDL_PRESSED);
    EXPECT_TRUE(until([&] { return confirmed(window, 1).held == sim::kRight; }));
    EXPECT_EQ(confirmed(window, 0).held, 0);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    EXPECT_TRUE(until([&] { return window.connector.session()->client().bodies().size() == 1; }));
}

TEST_F(InWindows, APlayerRemovedInTheMenuCanJoinAgain) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    const auto players = [&] { return window.connector.session()->head_count(); };
    const platform::Key right_jump = app.preferences.settings().right_keys[2];
    press(window, right_jump);
    ASSERT_TRUE(until([&] { return players() == 2; }));
    window.router.open(PageId::players);
    choose(window, "member 2players.remove");
    ASSERT_TRUE(until([&] { return players() == 1; }));
    press(window, platform::key::kEscape);
    press(window, right_jump);
    EXPECT_TRUE(until([&] { return players() == 2; }));
}

TEST_F(InWindows, EveryPageOpensInAPartyAndHasSomethingToFocus) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    const std::vector<std::pair<PageId, const char*>> pages{
#define SCREEN(name, ...)
#define PAGE(name, ...) {PageId::name, #name},
#include "ui/routes.def"
    };
    for (const auto& [page, name] : pages) {
        window.router.open(page);
        frame();
        EXPECT_NE(focus_of(window), "") << name;
        window.ui.pages().close_all();
    }
}

TEST_F(InWindows, TwoPadsInTwoWindowsDriveOneCharacterEach) {
    GameWindow& host = open_host();
    ASSERT_TRUE(reaches_party(host));
    SDL_Joystick* first = plug_in();
    tap(first, {pad::kA});
    GameWindow& guest = open_guest(host.connector.session()->address());
    ASSERT_TRUE(reaches_party(guest));
    SDL_Joystick* second = plug_in();
    tap(second, {pad::kA});
    tap(first, {pad::kA});
    SDL_JoystickSetVirtualButton(first, pad::kLeft, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(second, pad::kRight, SDL_PRESSED);
    EXPECT_TRUE(
        until([&] { return confirmed(guest, 0).held == sim::kLeft && confirmed(guest, 1).held == sim::kRight; }));
    EXPECT_EQ(guest.connector.session()->client().bodies().size(), 2U);
}

TEST_F(InWindows, OnePlayersChatDoesNotStopTheCouch) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    window.handle(platform::KeyEvent{platform::key::kLeft, true}, clock_now(), true);
    SDL_Joystick* friends = plug_in();
    tap(friends, {pad::kA});
    window.handle(platform::KeyEvent{platform::key::kEnter, true}, clock_now(), true);
    tap(friends, {pad::kA, pad::kB, pad::kStart});
    SDL_JoystickSetVirtualButton(friends, pad::kRight, SDL_PRESSED);
    ASSERT_TRUE(until([&] { return window.connector.session()->client().bodies().size() == 2; }));
    EXPECT_TRUE(until([&] { return confirmed(window, 1).held == sim::kRight && confirmed(window, 0).held == 0; }));
    EXPECT_EQ(focus_of(window), "chat");
}

TEST_F(InWindows, ADoubleClickDoesNotPressWhatItsFirstHalfBroughtUp) {
    GameWindow& window = open(ScreenId::home);
    window.ui.pages().open(confirm_page(
        window.ui, "Sure?", "ok", [&] { window.ui.pages().open(confirm_page(window.ui, "Really?", "ok", [] {})); }));
    const auto click_ok = [&](bool repeat) {
        frame();
        const Vec2 at = window.layers().hud.game().camera().to_screen({145, 56});
        for (const auto kind : {platform::MouseEvent::Kind::press, platform::MouseEvent::Kind::release}) {
            window.handle(platform::MouseEvent{kind, at.x, at.y, repeat}, clock_now(), true);
        }
    };
    click_ok(false);
    click_ok(true);
    EXPECT_EQ(focus_of(window), "ok");
    click_ok(false);
    EXPECT_EQ(focus_of(window), "home.play");
}

TEST_F(InWindows, TheInputMethodIsOnOnlyInsideATextField) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    const auto send = [&](const platform::Event& event) {
        window.handle(event, clock_now(), true);
        frame();
    };
    EXPECT_FALSE(SDL_IsTextInputActive());
    send(platform::KeyEvent{platform::key::kEnter, true});
    EXPECT_TRUE(SDL_IsTextInputActive());
    send(platform::TextEvent{"한", true});
    send(platform::KeyEvent{platform::key::kEnter, true});
    EXPECT_TRUE(window.ui.pages().is_open()) << "that Enter ended the composition";
    send(platform::TextEvent{"한", false});
    window.handle(platform::KeyEvent{platform::key::kEnter, true}, clock_now(), true);
    EXPECT_TRUE(
        until([&] { return heard<wire::Signal>(window, [](const auto& signal) { return signal.text == "한"; }); }));
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(InWindows, ALanguageIsKnownHoweverItIsSpelt) {
    for (const char* spelling : {"ko", "KO", " ko_KR"}) {
        app.preferences.change([=](store::Settings& settings) { settings.language = spelling; });
        EXPECT_EQ(app.preferences.strings()("ok"), "확인");
    }
}

TEST_F(InWindows, ARebindingTradesPlacesAndIsSaved) {
    GameWindow& window = open(ScreenId::home);
    for (const char* name : {"settings", "bindings", "bindings.left_half 2"}) choose(window, name);
    window.handle(platform::KeyEvent{platform::key::kUp, true}, clock_now(), true);
    writer->flush();
    const store::Settings saved = store::SettingsFile(folder.path).get();
    EXPECT_EQ(saved.left_keys[2], platform::key::kUp);
    EXPECT_EQ(saved.right_keys[3], platform::key::kSpace);
}

}  // namespace
}  // namespace piggyback::game
