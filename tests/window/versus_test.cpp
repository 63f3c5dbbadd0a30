// The ways into the versus games, and what is shown of them.
#include "piggyback/sim/detail/versus.hpp"
#include "draw/pane.hpp"
#include "support/versus.hpp"
#include "with_phones.hpp"

namespace piggyback::game {
namespace {

class VersusMenus : public WithPhones {
protected:
    bool plays(const std::string& start) {
        return until([&] { return session().client().showing().level.id.starts_with(start); });
    }

    Widget& widget(const std::string& name) const { return *window->layers().over_pages.find(name)->get<Widget>(); }
};

TEST_F(VersusMenus, APadAddsBotsAndStartsACupFromThePartysMenu) {
    host_with(0);
    SDL_Joystick* joystick = plug_in();
    tap(joystick, {pad::kA, pad::kStart, pad::kDown, pad::kDown, pad::kA});
    ASSERT_EQ(focus_of(*window), "cup-short");
    choose(*window, "bots.add");
    choose(*window, "bots.skill");
    choose(*window, "bots.add");
    ASSERT_TRUE(until([&] { return session().bots().size() == 2; }));
    EXPECT_EQ(session().bots()[1].skill, 3);
    choose(*window, "bots.remove");
    ASSERT_TRUE(until([&] { return session().bots().size() == 1; }));
    window->ui.pages().focus("cup-short");
    tap(joystick, {pad::kRight, pad::kA});
    ASSERT_TRUE(
        until([&] { return session().client().cup().rounds == 6 && session().client().showing().level.content; }));
    EXPECT_FALSE(window->ui.pages().is_open());
}

class VersusCard : public VersusMenus, public testing::WithParamInterface<std::string> {};

TEST_P(VersusCard, HasAPictureThatIsPlayed) {
    host_with(0);
    press(*window, platform::key::kV);
    choose(*window, GetParam());
    ASSERT_TRUE(plays(GetParam() + "-"));
    EXPECT_TRUE(until([&] {
        return window->layers().hud.all<Pane>().size() == 1 &&
               window->layers().hud.find("pane")->find("player 3") != nullptr;
    }));
}

INSTANTIATE_TEST_SUITE_P(, VersusCard, testing::ValuesIn(tests::game_ids()),
                         [](const auto& test) { return test.param; });

TEST_F(VersusMenus, APhonePicksAGameAndIsReadyWithUp) {
    host_with(0);
    invite(1);
    say(1, "versus");
    ASSERT_TRUE(is_told(1, R"("menu":true)"));
    touch(1, kDownButton);
    touch(1, kJumpButton);
    ASSERT_TRUE(until([&] { return session().client().view().worlds != nullptr; }));
    hold(1, kUpButton);
    EXPECT_TRUE(until([&] { return piglet_of(1) != nullptr && piglet_of(1)->ready; }));
}

TEST_F(VersusMenus, AreGreyedWithTheNameOfWhoMustUpdate) {
    host_with(0);
    const auto old =
        network.join(session().address(), {.nickname = "Gran", .native = wire::kNativeVersion, .rules = 1}, {});
    press(*window, platform::key::kV);
    ASSERT_TRUE(until([&] { return shows(*window, "Gran must update Piggyback before the party can play these."); }));
    EXPECT_FALSE(widget("crown").usable);
    EXPECT_FALSE(widget("cup").usable);
}

TEST_F(VersusMenus, NineAreOfferedARaceWhichSplitsTheirScreen) {
    host_with(0);
    invite(9);
    press(*window, platform::key::kL);
    press(*window, platform::key::kEnter);
    press(*window, platform::key::kEnter);
    ASSERT_EQ(focus_of(*window), "race.yes");
    press(*window, platform::key::kEnter);
    ASSERT_TRUE(plays("race-1-1"));
    ASSERT_TRUE(until([&] { return window->layers().world.all<Pane>().size() == 2; }));
    const std::vector<Pane*> panes = window->layers().world.all<Pane>();
    EXPECT_EQ(panes[0]->camera.viewport, (Vec2{320, 90}));
    EXPECT_EQ(panes[1]->camera.corner, (Vec2{0, 90}));
}

TEST_F(VersusMenus, ARoundThatEndsIsKeptWithItsWinner) {
    host_with(0);
    session().request(wire::Proposal{wire::Motion::level, "crown"});
    ASSERT_TRUE(plays("crown-"));
    ASSERT_TRUE(until([&] { return session().bots().size() == 1; }));
    window->handle(platform::KeyEvent{app.preferences.settings().left_keys[3], true}, clock_now(), true);
    const auto is_in_play = [&] {
        return sim::versus::phase_of(*session().client().confirmed_world()) == sim::versus::Phase::play;
    };
    ASSERT_TRUE(until(is_in_play));
    EXPECT_THAT(writer->records.win_counts(), testing::IsEmpty());
    session().request(wire::BotRequest{session().bots()[0].id, 0});
    ASSERT_TRUE(until([&] { return !writer->records.win_counts().empty(); }));
    EXPECT_THAT(writer->records.win_counts(), testing::ElementsAre(store::WinCount{"Mina", 0, 0, 1}))
        << "a walk-over is no win";
    EXPECT_TRUE(until([&] { return writer->replays.files().size() == 1; }));
}

}  // namespace
}  // namespace piggyback::game
