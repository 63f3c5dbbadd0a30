// Phones as touchpads, for a stand-in of whatever asks for them.
#include "with_phones.hpp"

namespace piggyback::game {
namespace {

TEST_F(WithPhones, OneThatIsWantedAsATouchpadSendsTouchesAndNeverLeavesAPressHeld) {
    using testing::ElementsAre;
    using testing::IsEmpty;
    host_with(2);
    bool builds = true;
    std::vector<std::string> touches;
    const auto taken = [&] { return frame(), std::exchange(touches, {}); };
    window->ui.touchpads = {
        .is_wanted = [&](const Couch::Device& device) { return builds && device == Couch::phone(1); },
        .take =
            [&](const Couch::Device& device, const Touch& touch) {
                constexpr std::array kNames{"move", "press", "release", "pan", "zoom", "undo", "redo", "try"};
                EXPECT_EQ(device, Couch::phone(1));
                touches.emplace_back(kNames.at(static_cast<std::size_t>(touch.kind)));
                if (touch.by.x != 0) touches.back() += fmt::format(" {:g} {:g}", touch.by.x, touch.by.y);
            },
        .can_return = [&](const Couch::Device& device) { return !builds && device == Couch::phone(1); }};
    ASSERT_TRUE(is_told(1, R"("touchpad":true)"));
    EXPECT_TRUE(is_told(2, R"("touchpad":false)"));

    for (const int phone : {1, 2}) {
        pad_server->send(phones::Slide{phone, 1, 0.5, -1.0 / 5120});
        pad_server->send(phones::Slide{phone, 2, 0.25, 0, 1.5});
        hold(phone, phones::kTouchpadButton);
        for (const char* what : {"undo", "redo", "build", "try"}) say(phone, what);
        hold(phone, phones::kTouchpadButton, false);
        hold(phone, kLeftButton);
    }
    window->handle(platform::PadTouched{}, clock_now(), false);
    EXPECT_THAT(std::exchange(touches, {}),
                ElementsAre("move 640 -0.25", "pan 320 0", "zoom 1.5 0", "press", "release", "undo", "redo", "try"))
        << "with no frame";
    EXPECT_TRUE(comes_to_hold(2, sim::kLeft));
    EXPECT_EQ(piglet_of(1)->held, 0);

    hold(1, phones::kTouchpadButton);
    EXPECT_THAT(taken(), ElementsAre("press"));
    builds = false;
    EXPECT_THAT(taken(), ElementsAre("release"));
    EXPECT_TRUE(is_told(1, R"("build")"));
    hold(1, phones::kTouchpadButton, false);
    for (const char* what : {"try", "undo", "build"}) say(1, what);
    EXPECT_THAT(taken(), ElementsAre("try"));

    builds = true;
    hold(1, phones::kTouchpadButton);
    say(1, "levels");
    EXPECT_THAT(taken(), ElementsAre("press", "release"));
    EXPECT_TRUE(is_told(1, R"("touchpad":false)"));
    pad_server->send(phones::Slide{1, 1, 0.5});
    EXPECT_THAT(taken(), IsEmpty());

    say(1, "back");
    hold(1, phones::kTouchpadButton);
    say(1, "leave");
    EXPECT_THAT(taken(), ElementsAre("press", "release"));
    window->ui.touchpads = {};
}

}  // namespace
}  // namespace piggyback::game
