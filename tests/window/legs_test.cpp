// The ways to a level's helps, by each device.
#include "piggyback/sim/detail/legs.hpp"

#include "draw/pane.hpp"
#include "with_phones.hpp"

namespace piggyback::game {
namespace {

class HelpsInWindow : public WithPhones {
protected:
    void press_play() {
        window = &open(ScreenId::home);
        ASSERT_TRUE(until([&] { return focus_of(*window) == "home.play"; }));
        press(*window, platform::key::kEnter);
        ASSERT_TRUE(until([&] {
            return window->connector.session() != nullptr && session().client().bodies().size() == 2 &&
                   !window->layers().world.all<NameTag>().empty();
        }));
    }

    void ask_in_menu(const std::string& name) {
        press(*window, platform::key::kEscape);
        choose(*window, name);
    }

    /// Asks only once: the server drops requests that come too fast, and a late one would pass for the next device's.
    bool starts_afresh(const std::function<void()>& ask) {
        const auto take = session().client().showing().take;
        ask();
        return until([&] { return session().client().showing().take != take; });
    }
};

TEST_F(HelpsInWindow, PlayStartsTheFirstLevelWhichAnyDeviceTriesAgain) {
    press_play();
    EXPECT_EQ(session().client().showing().level.id, "1-1");
    EXPECT_TRUE(starts_afresh([&] { press(*window, platform::key::kT); }));
    SDL_Joystick* joystick = plug_in();
    EXPECT_TRUE(starts_afresh([&] { tap(joystick, {pad::kB}); }));
    invite(1);
    ASSERT_TRUE(is_told(1, R"("retry")"));
    EXPECT_TRUE(starts_afresh([&] { say(1, "ask", "retry"); }));
}

TEST_F(HelpsInWindow, AHintFirstGlowsAndThenHasGhostsUntilItsLegIsBehind) {
    press_play();
    press(*window, platform::key::kH);
    EXPECT_TRUE(session().help.glows());
    press(*window, platform::key::kP);
    ASSERT_TRUE(until([&] { return session().client().status().hold == wire::Hold::pause; }))
        << "no hint was asked for";
    press(*window, platform::key::kH);
    ASSERT_TRUE(until([&] { return session().client().status().hold == wire::Hold::hint; }));
    ask_in_menu("menu.skip_leg");
    ASSERT_TRUE(until([&] { return session().help.leg() == 1; }));
    EXPECT_FALSE(session().help.glows());
}

TEST_F(HelpsInWindow, TheLevelSelectOffersTheLegAtWhichThePartyStopped) {
    press_play();
    ask_in_menu("menu.skip_leg");
    ASSERT_TRUE(until([&] { return writer->records.stop_in("1-1") == 1; }));
    ask_in_menu("menu.restart");
    ASSERT_TRUE(until([&] { return session().help.leg() == 0; }));
    press(*window, platform::key::kL);
    press(*window, platform::key::kEnter);
    press(*window, platform::key::kEnter);
    ASSERT_EQ(focus_of(*window), "resume.yes");
    press(*window, platform::key::kEnter);
    EXPECT_TRUE(until([&] { return session().help.leg() == 1; }));
}

TEST_F(HelpsInWindow, AClearWithALegSkippedIsProgressButNoTime) {
    press_play();
    session().request(wire::Proposal{.motion = wire::Motion::level, .level = "1-1", .leg = 3});
    ASSERT_TRUE(until([&] { return session().help.leg() == 3; }));
    EXPECT_TRUE(starts_afresh([&] { session().request(wire::Proposal{wire::Motion::skip_leg}); }));
    const store::Bindings& keys = app.preferences.settings().left_keys;
    for (const platform::Key key : {keys[1], keys[3]}) window->handle(platform::KeyEvent{key, true}, clock_now(), true);
    ASSERT_TRUE(until([&] { return writer->records.cleared().contains("1-1"); }));
    EXPECT_THAT(writer->records.best_times(), testing::IsEmpty());
    EXPECT_TRUE(until([&] { return writer->records.stop_in("1-1") == 0; }));
}

TEST_F(HelpsInWindow, ABotFriendTakesTheTwinAndAsksThePersonToComeAlong) {
    press_play();
    ask_in_menu("menu.bot_friend");
    const sim::PlayerId twin = session().client().roster().twin;
    ASSERT_TRUE(until([&] { return session().client().confirmed_world()->find(twin)->x > 12 * sim::kBodySize; }));
    press(*window, platform::key::kQ);
    EXPECT_FALSE(session().is_steered(twin));
    EXPECT_EQ(session().help.bot_friend()->wish().keys & sim::kRight, sim::kRight);
}

TEST_F(HelpsInWindow, TwoAtOneComputerWhoAreFarApartEachGetAView) {
    host_with(1);
    session().request(wire::Proposal{.motion = wire::Motion::level, .level = "5-3", .leg = 2});
    EXPECT_TRUE(until([&] { return window->layers().world.all<Pane>().size() == 1; }));
}

}  // namespace
}  // namespace piggyback::game
