// The workshop's editor, worked by the mouse, a pad and a phone.
#include "workshop/workshop.hpp"

#include "piggyback/content/detail/workshop.hpp"
#include "with_phones.hpp"
#include "workshop/build_controls.hpp"

namespace piggyback::game {
namespace {

class InWorkshop : public WithPhones {
protected:
    void start() {
        window = &open_host();
        ASSERT_TRUE(reaches_party(*window));
        session().propose(0, {wire::Motion::level, content::kWorkshopId});
        ASSERT_TRUE(until([&] { return editor_of(*window) != nullptr; }));
    }

    static Editor* editor_of(const GameWindow& shown) {
        const std::vector<Workshop*> all = shown.layers().world.all<Workshop>();
        return all.empty() ? nullptr : all.front()->editor();
    }

    Editor& editor() const { return *editor_of(*window); }
    const content::LevelDraft& draft() const { return editor().shown.draft(); }

    static Vec2 control(GameWindow& shown, const std::string& name) {
        const BuildControls controls = build_controls(*editor_of(shown), shown.router);
        const auto found = std::ranges::find(controls, name, &BuildControl::name);
        if (found == controls.end()) throw std::runtime_error("there is no control named " + name);
        return found->area.middle();
    }

    Vec2 tile(double x, double y) const { return editor().camera.to_screen(Vec2{x, y} * kTileUnits); }

    void mouse(GameWindow& shown, platform::MouseEvent::Kind kind, Vec2 at) {
        const Vec2 pixel = shown.layers().hud.game().camera().to_screen(at);
        shown.handle(platform::MouseEvent{kind, pixel.x, pixel.y}, clock_now(), true);
    }

    void drag(GameWindow& shown, Vec2 from, Vec2 to) {
        using Kind = platform::MouseEvent::Kind;
        mouse(shown, Kind::press, from);
        mouse(shown, Kind::move, to);
        mouse(shown, Kind::release, to);
        frame();
    }

    void click(GameWindow& shown, const std::string& name) { drag(shown, control(shown, name), control(shown, name)); }
};

TEST_F(InWorkshop, AGuestsEditReachesTheHostAndIsRefusedWhileItIsLocked) {
    start();
    GameWindow& guest = open_guest({"127.0.0.1", session().hosting()->port()});
    ASSERT_TRUE(until([&] { return editor_of(guest) != nullptr; }));
    click(guest, "ground");
    drag(guest, tile(5.5, 8.5), tile(7.5, 8.5));
    EXPECT_EQ(editor_of(guest)->shown.draft().tile(7, 8), edit::kGround);
    ASSERT_TRUE(until([&] { return draft().tile(7, 8) == edit::kGround; }));
    ASSERT_TRUE(until([&] { return editor().shared().cursors().contains(2); }));

    click(*window, "lock");
    ASSERT_TRUE(until([&] { return editor_of(guest)->is_locked_out(); }));
    drag(guest, tile(5.5, 10.5), tile(7.5, 10.5));
    click(guest, "undo");
    EXPECT_EQ(editor_of(guest)->shown.draft(), draft());
    click(*window, "unlock");
    ASSERT_TRUE(until([&] { return !editor_of(guest)->is_locked_out(); }));
    click(guest, "undo");
    EXPECT_TRUE(until([&] { return draft().tile(7, 8) == 0; }));
}

TEST_F(InWorkshop, OneKeyDropsInAndOutWithinAFrameAndUndoOutlastsATrial) {
    start();
    click(*window, "prop lift");
    drag(*window, tile(20.5, 3.5), tile(20.5, 3.5));
    click(*window, "need more");
    EXPECT_EQ(draft().objects.rbegin()->second.properties.at("need"), "n - 1");

    mouse(*window, platform::MouseEvent::Kind::move, tile(25, 10));
    window->handle(platform::KeyEvent{platform::key::kT, true}, clock_now(), true);
    ASSERT_NE(editor().try_out.steered_by(1), nullptr);
    EXPECT_NEAR(sim::to_pixels(editor().try_out.steered_by(1)->box().middle_x()), 25 * sim::kBodyPixels, 1);
    EXPECT_THAT(editor().try_out.level()->prop_objects, testing::SizeIs(3));
    window->handle(platform::KeyEvent{platform::key::kT, true}, clock_now(), true);
    EXPECT_FALSE(editor().try_out.has_own());

    click(*window, "play");
    ASSERT_TRUE(until([&] { return session().client().showing().level.id == content::kTrialId; }));
    EXPECT_EQ(editor_of(*window), nullptr);
    press(*window, platform::key::kM);
    ASSERT_TRUE(until([&] { return editor_of(*window) != nullptr; }));
    for (int step = 0; step < 2; ++step) click(*window, "undo");
    EXPECT_THAT(draft().objects, testing::SizeIs(3));
}

TEST_F(InWorkshop, APadAndAPhoneEachHaveACursorAToolAndAHistory) {
    start();
    SDL_Joystick* joystick = plug_in();
    tap(joystick, {pad::kA});
    invite(1);
    ASSERT_TRUE(is_told(1, R"("touchpad":true)"));
    BuildCursor& of_pad = editor().cursor_of(window->ui.couch.device_at(0));
    BuildCursor& of_phone = editor().cursor_of(Couch::phone(1));
    const auto slide_to = [&](Vec2 to) {
        const Vec2 by = (to - of_phone.at) / kUiSize.x;
        pad_server->send(phones::Slide{1, 1, by.x, by.y});
    };

    const Vec2 from = of_pad.at;
    tap(joystick, {pad::kRightShoulder});
    for (const platform::PadButton button : {pad::kA, pad::kRight})
        SDL_JoystickSetVirtualButton(joystick, button, SDL_PRESSED);
    ASSERT_TRUE(until([&] { return of_pad.at.x > from.x + 70; }));
    tap(joystick, {pad::kRight, pad::kA});
    EXPECT_TRUE(editor().shown.is_ground(editor().camera.to_draft(from + Vec2{60, 0})));

    for (const Vec2 to : {control(*window, "prop crate"), tile(30, 12)}) {
        slide_to(to);
        touch(1, phones::kTouchpadButton);
    }
    EXPECT_EQ(draft().objects.rbegin()->second.kind, "crate");
    EXPECT_EQ(of_pad.builder.tool().kind, BuildTool::Kind::ground);
    tap(joystick, {pad::kX});
    EXPECT_EQ(draft().tiles, editor().shown.map().draft().tiles);
    EXPECT_THAT(draft().objects, testing::SizeIs(4));

    say(1, "try");
    ASSERT_TRUE(is_told(1, R"("touchpad":false)"));
    const sim::Length x = editor().try_out.steered_by(id_of(1))->x;
    hold(1, kRightButton);
    EXPECT_TRUE(until([&] { return editor().try_out.steered_by(id_of(1))->x > x; }));
    say(1, "build");
    EXPECT_TRUE(is_told(1, R"("touchpad":true)"));
}

}  // namespace
}  // namespace piggyback::game
