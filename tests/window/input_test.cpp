// Keys, text and pads, from SDL's events to the party.
#include <gmock/gmock.h>

#include <fstream>

#include "in_windows.hpp"
#include "piggyback/platform/detail/joysticks.hpp"
#include "ui/text_field.hpp"

namespace piggyback::game {
namespace {

namespace key = platform::key;

class WithInput : public InWindows {
protected:
    static void send(GameWindow& window, const platform::Event& event) { window.handle(event, clock_now(), true); }

    /// All on the chips of the screen and of the toasts.
    static std::string chips(GameWindow& window) {
        std::string all;
        for (const Chip* chip : window.layers().over_pages.all<Chip>()) all += chip->text + "\n";
        for (const Chip* chip : window.overlay().all<Chip>()) all += chip->text + "\n";
        return all;
    }

    static TextBuffer& field_of(GameWindow& window) {
        return dynamic_cast<TextField&>(*window.ui.pages().focused()).buffer;
    }

    SDL_Joystick* plug_in_unknown() {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 10, 1);
        frame();
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    }
};

TEST_F(WithInput, AShortcutMovesWhenItsKeyIsTakenAndTheHudSaysWhere) {
    app.preferences.change([](store::Settings& settings) { settings.left_keys = {4, 7, key::kQ, key::kR, 22}; });
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    window.connector.session()->request(wire::Proposal{wire::Motion::level, "1-1"});
    ASSERT_TRUE(until([&] { return chips(window).find("swaps") != std::string::npos; }));
    EXPECT_THAT(chips(window), testing::HasSubstr("F swaps  ·  Shift steers both  ·  T try again  ·  E rewind"));
    const Session& session = *window.connector.session();
    press(window, key::kQ);
    EXPECT_FALSE(session.is_steered(session.client().roster().twin));
    press(window, SDL_SCANCODE_F);
    EXPECT_TRUE(session.is_steered(session.client().roster().twin));
}

TEST_F(WithInput, JumpCanBeOnATriggerButNotOnAFixedKey) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    SDL_Joystick* joystick = plug_in();
    const auto pull = [&](Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, value);
        frame();
    };
    window.router.open(PageId::bindings);
    choose(window, "bindings.left_half 2");
    press(window, key::kF3);
    EXPECT_THAT(chips(window), testing::HasSubstr("F3 shows the network details"));
    press(window, key::kEscape);
    choose(window, "bindings.pad 2");
    pull(SDL_JOYSTICK_AXIS_MAX);
    pull(SDL_JOYSTICK_AXIS_MIN);
    press(window, key::kEscape);
    EXPECT_EQ(app.preferences.settings().pad_buttons[2], pad::kRightTrigger);
    pull(0);
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == sim::kJump; }));
    pull(SDL_JOYSTICK_AXIS_MIN);
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == 0; }));
}

TEST_F(WithInput, AKeyHeldAsAPageClosesCountsUnlessItClosedThePage) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    press(window, key::kEnter);
    send(window, platform::KeyEvent{key::kRight, true});
    send(window, platform::KeyEvent{app.preferences.settings().right_keys[2], true});
    press(window, key::kEnter);
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == (sim::kRight | sim::kJump); }));
    EXPECT_EQ(window.connector.session()->head_count(), 1) << "a slash that was typed adds no player";

    send(window, platform::FocusLost{});
    press(window, key::kEscape);
    window.ui.pages().focus("menu.resume");
    send(window, platform::KeyEvent{SDL_SCANCODE_A, true});
    send(window, platform::KeyEvent{key::kSpace, true});
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == sim::kLeft; }));
}

TEST_F(WithInput, KeysThatComeWithTheOneThatOpensAFieldAreTypedIntoIt) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    ASSERT_FALSE(SDL_IsTextInputActive());
    for (const SDL_Keysym& pressed :
         {SDL_Keysym{SDL_SCANCODE_RETURN, SDLK_RETURN}, {SDL_SCANCODE_H, 'h', KMOD_LSHIFT}, {SDL_SCANCODE_I, 'i'}}) {
        SDL_Event event{.key = {.type = SDL_KEYDOWN, .keysym = pressed}};
        SDL_PushEvent(&event);
    }
    EXPECT_TRUE(until([&] { return window.ui.pages().is_open() && field_of(window).text() == "Hi"; }));
    send(window, platform::KeyEvent{key::kEscape, true});
    EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(WithInput, AFieldHasTheUsualKeys) {
    GameWindow& window = open(ScreenId::home);
    window.router.open(PageId::address);
    const TextBuffer& buffer = field_of(window);
    const auto control = [&](platform::Key pressed, char letter = 0, bool shift = false) {
        send(window,
             platform::KeyEvent{.key = pressed, .down = true, .shift = shift, .shortcut = letter, .control = true});
        frame();
    };
    send(window, platform::TextEvent{"one two three"});
    control(key::kBackspace);
    EXPECT_EQ(buffer.text(), "one two ");
    control(key::kLeft, 0, true);
    control(SDL_SCANCODE_X, 'x');
    control(key::kLeft);
    control(SDL_SCANCODE_V, 'v');
    EXPECT_EQ(buffer.text(), "two one ");
    control(key::kDelete);
    EXPECT_EQ(buffer.text(), "two ");
    control(SDL_SCANCODE_Z, 'z');
    EXPECT_EQ(buffer.text(), "two one ");

    const auto mouse = [&](platform::MouseEvent::Kind kind, double x, bool repeat = false) {
        const Vec2 at = (window.ui.pages().focused()->middle() + kUiSize / 2 + Vec2{x, 0}) / 4;
        send(window, platform::MouseEvent{kind, at.x, at.y, repeat});
    };
    mouse(platform::MouseEvent::Kind::press, 250);
    mouse(platform::MouseEvent::Kind::release, -270);
    EXPECT_EQ(buffer.selection(), (std::pair<std::size_t, std::size_t>(0, 8)));
    mouse(platform::MouseEvent::Kind::press, -250, true);
    EXPECT_EQ(buffer.selected_text(), "two");
}

TEST_F(WithInput, NamesakesAreToldApartOverTheirHeads) {
    GameWindow& host = open_host();
    ASSERT_TRUE(reaches_party(host));
    GameWindow& guest = open_guest(host.connector.session()->address());
    ASSERT_TRUE(until([&] { return guest.layers().world.all<NameTag>().size() == 2; }));
    EXPECT_THAT(guest.layers().world.all<NameTag>(),
                testing::UnorderedElementsAre(testing::Field(&NameTag::name, "Mina"),
                                              testing::Field(&NameTag::name, "Mina (2)")));
}

TEST_F(WithInput, AnUnknownPadIsNoticedSetUpAndRemembered) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    SDL_Joystick* joystick = plug_in_unknown();
    EXPECT_THAT(chips(window), testing::HasSubstr("is not set up yet"));
    window.router.open(PageId::settings);
    choose(window, "pad_setup");
    frame();
    tap(joystick, {0, 5});
    for (const Uint8 hat : std::array<Uint8, 8>{SDL_HAT_UP, 0, SDL_HAT_DOWN, 0, SDL_HAT_LEFT, 0, SDL_HAT_RIGHT, 0}) {
        SDL_JoystickSetVirtualHat(joystick, 0, hat);
        frame();
    }
    tap(joystick, std::vector(11, 5));
    EXPECT_EQ(focus_of(window), "ok");
    window.ui.pages().close_all();
    frame();
    SDL_JoystickSetVirtualHat(joystick, 0, SDL_HAT_LEFT);
    SDL_JoystickSetVirtualButton(joystick, 5, SDL_PRESSED);
    EXPECT_TRUE(until([&] { return confirmed(window, 0).held == (sim::kLeft | sim::kJump); }));

    // What was set up wins over the community's list.
    const std::string guid = platform::joysticks().at(0).guid;
    std::ofstream(folder.path / "gamecontrollerdb.txt") << guid << ",Other,a:b9,";
    EXPECT_FALSE(load_pad_mappings(folder.path));
    frame();
    SDL_GameController* controller = SDL_GameControllerFromInstanceID(SDL_JoystickInstanceID(joystick));
    EXPECT_EQ(SDL_GameControllerGetBindForButton(controller, SDL_CONTROLLER_BUTTON_A).value.button, 5);
}

TEST_F(WithInput, AnUnknownPadWakesAWindowAtRest) {
    SDL_JoystickSetVirtualButton(plug_in_unknown(), 3, SDL_PRESSED);
    EXPECT_TRUE(std::holds_alternative<platform::PadTouched>(system.wait_event({}).value().event));
}

TEST_F(WithInput, AListInTheDataFolderMapsAPadAndItsBadLineIsNamed) {
    GameWindow& window = open(ScreenId::title);
    SDL_Joystick* joystick = plug_in_unknown();
    const std::string guid = platform::joysticks().at(0).guid;
    std::ofstream(folder.path / "GameControllerDB.txt.txt") << "\xef\xbb\xbf" << guid << ",Mine,a:b7\r\noops\r\n"
                                                            << guid << ",Mine,a:b8,platform:Android,\r\n";
    EXPECT_EQ(load_pad_mappings(folder.path).value().line, 2);
    frame();
    tap(joystick, {7});
    EXPECT_TRUE(until([&] { return focus_of(window) == "home.play"; }));
}

}  // namespace
}  // namespace piggyback::game
