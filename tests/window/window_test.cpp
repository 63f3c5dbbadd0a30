#include "in_windows.hpp"
#include "menus/menus.hpp"

namespace piggyback::game {
namespace {

using namespace std::chrono_literals;

TEST_F(InWindows, APadAloneNamesItsPlayerHostsAndLeaves) {
    Station& station = open(title_screen);
    SDL_Joystick* first = plug_in();
    tap(first, {pad::kA});
    ASSERT_TRUE(until([&] { return focus_of(station) == "home.host"; }));
    tap(first, {pad::kUp, pad::kA, pad::kDown, pad::kA, pad::kB});
    EXPECT_EQ(shared.name(), "Minaq");
    tap(first, {pad::kDown, pad::kA});
    ASSERT_TRUE(reaches_party(station));
    EXPECT_EQ(station.session->client().roster().members.at(0).nickname, "Minaq");

    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    EXPECT_TRUE(until([&] { return confirmed(station, 0).held == sim::kLeft; }));
    tap(first, {pad::kStart});
    EXPECT_TRUE(until([&] { return confirmed(station, 0).held == 0; }));
    tap(first, std::vector(8, pad::kDown));
    EXPECT_EQ(focus_of(station), "menu.end");
    tap(first, {pad::kA});
    EXPECT_TRUE(until([&] { return station.session == nullptr; }));
}

TEST_F(InWindows, APadPluggedInJoinsByJumpingAndLeavesWhenUnplugged) {
    Station& station = open(start_hosting);
    ASSERT_TRUE(reaches_party(station));
    tap(plug_in(), {pad::kA});
    SDL_Joystick* second = plug_in();
    tap(second, {pad::kA});
    ASSERT_TRUE(until([&] { return station.session->client().bodies().size() == 2; }));
    SDL_JoystickSetVirtualButton(second, pad::kRight, SDL_PRESSED);
    EXPECT_TRUE(until([&] { return confirmed(station, 1).held == sim::kRight; }));
    EXPECT_EQ(confirmed(station, 0).held, 0);
    SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
    EXPECT_TRUE(until([&] { return station.session->client().bodies().size() == 1; }));
}

TEST_F(InWindows, TwoPadsInTwoWindowsDriveOneCharacterEach) {
    Station& host = open(start_hosting);
    ASSERT_TRUE(reaches_party(host));
    SDL_Joystick* first = plug_in();
    tap(first, {pad::kA});
    Station& guest = open([&](Station& station) { start_joining(station, host.session->address(), ""); });
    ASSERT_TRUE(reaches_party(guest));
    SDL_Joystick* second = plug_in();
    tap(second, {pad::kA});
    tap(first, {pad::kA});
    SDL_JoystickSetVirtualButton(first, pad::kLeft, SDL_PRESSED);
    SDL_JoystickSetVirtualButton(second, pad::kRight, SDL_PRESSED);
    EXPECT_TRUE(
        until([&] { return confirmed(guest, 0).held == sim::kLeft && confirmed(guest, 1).held == sim::kRight; }));
    EXPECT_EQ(guest.session->client().bodies().size(), 2U);
}

TEST_F(InWindows, OnePlayersChatDoesNotStopTheCouch) {
    Station& station = open(start_hosting);
    ASSERT_TRUE(reaches_party(station));
    station.handle(platform::KeyEvent{platform::key::kLeft, true}, clock_now(), true);
    SDL_Joystick* friends = plug_in();
    tap(friends, {pad::kA});
    station.handle(platform::KeyEvent{platform::key::kEnter, true}, clock_now(), true);
    tap(friends, {pad::kA, pad::kB, pad::kStart});
    SDL_JoystickSetVirtualButton(friends, pad::kRight, SDL_PRESSED);
    ASSERT_TRUE(until([&] { return station.session->client().bodies().size() == 2; }));
    EXPECT_TRUE(until([&] { return confirmed(station, 1).held == sim::kRight && confirmed(station, 0).held == 0; }));
    EXPECT_EQ(focus_of(station), "chat");
}

TEST_F(InWindows, ADoubleClickDoesNotPressWhatItsFirstHalfBroughtUp) {
    Station& station = open(home_screen);
    station.pages().open(
        confirm_page("Sure?", "ok", [&] { station.pages().open(confirm_page("Really?", "ok", [] {})); }));
    const auto click_ok = [&](bool repeat) {
        frame();
        const Vec2 at = station.ui_camera().to_screen({145, 56});
        for (const auto kind : {platform::MouseEvent::Kind::press, platform::MouseEvent::Kind::release}) {
            station.handle(platform::MouseEvent{kind, at.x, at.y, repeat}, clock_now(), true);
        }
    };
    click_ok(false);
    click_ok(true);
    EXPECT_EQ(focus_of(station), "ok");
    click_ok(false);
    EXPECT_EQ(focus_of(station), "home.host");
}

TEST_F(InWindows, TheInputMethodIsOnOnlyInsideATextField) {
    Station& station = open(start_hosting);
    ASSERT_TRUE(reaches_party(station));
    const auto send = [&](const platform::Event& event) {
        station.handle(event, clock_now(), true);
        frame();
    };
    EXPECT_FALSE(SDL_IsTextInputActive());
    send(platform::KeyEvent{platform::key::kEnter, true});
    EXPECT_TRUE(SDL_IsTextInputActive());
    send(platform::TextEvent{"한", true});
    send(platform::KeyEvent{platform::key::kEnter, true});
    EXPECT_TRUE(station.pages().is_open()) << "that Enter ended the composition";
    send(platform::TextEvent{"한", false});
    station.handle(platform::KeyEvent{platform::key::kEnter, true}, clock_now(), true);
    EXPECT_TRUE(until([&] {
        const auto& heard = station.session->happenings();
        return !heard.empty() && std::get<wire::Signal>(heard[0]).text == "한";
    }));
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(InWindows, ALanguageIsKnownHoweverItIsSpelt) {
    for (const char* spelling : {"ko", "KO", " ko_KR"}) {
        shared.change_settings([=](store::Settings& settings) { settings.language = spelling; });
        EXPECT_EQ(shared.strings("ok"), "확인");
    }
}

TEST_F(InWindows, ARebindingTradesPlacesAndIsSaved) {
    Station& station = open(home_screen);
    for (const char* name : {"settings", "bindings", "bindings.left_half 2"}) {
        station.pages().focus(name);
        station.pages().run(Command::accept);
    }
    station.handle(platform::KeyEvent{platform::key::kUp, true}, clock_now(), true);
    const store::Settings saved = store::SettingsFile(folder.path).get();
    EXPECT_EQ(saved.left_keys[2], platform::key::kUp);
    EXPECT_EQ(saved.right_keys[3], platform::key::kSpace);
}

}  // namespace
}  // namespace piggyback::game
