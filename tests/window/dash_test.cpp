// What the party's news does to the pages that follow a run.
#include "in_windows.hpp"
#include "piggyback/content/runner.hpp"
#include "piggyback/content/tables.hpp"
#include "support/small_tables.hpp"

namespace piggyback::game {
namespace {

class WithAGuest : public InWindows {
protected:
    void SetUp() override {
        host = &open_host();
        ASSERT_TRUE(reaches_party(*host));
        guest = &open_guest(host->connector.session()->address());
        ASSERT_TRUE(reaches_party(*guest));
    }

    void watch_replay() {
        guest->router.watch(
            std::make_shared<content::Replay>(content::run_dash(tests::small_dash(), 1, 500, 1).replay));
    }

    GameWindow* host = nullptr;
    GameWindow* guest = nullptr;
};

TEST_F(WithAGuest, TheResultsMakeWayForAHandOverAndComeBackWhole) {
    host->connector.session()->request(wire::Proposal{wire::Motion::level, content::kDashId});
    ASSERT_TRUE(until([&] { return focus_of(*guest) == "results.again"; }));
    host->router.show(ScreenId::home);
    EXPECT_TRUE(until([&] { return !guest->ui.pages().is_open(); }));
    EXPECT_TRUE(until([&] { return shows(*guest, guest->ui.text("results.treats")); }));
    EXPECT_NE(guest->connector.session()->hosting(), nullptr);
}

TEST_F(InWindows, ARunFromTheHomePageIsKeptAndOnEveryTabOfTheRecords) {
    GameWindow& window = open(ScreenId::home);
    choose(window, "mode.dash");
    ASSERT_TRUE(until([&] { return focus_of(window) == "results.again"; }));
    const sim::Score score = window.connector.session()->client().confirmed_world()->dash->tally.score;
    const std::string points = std::to_string(score / sim::kPoint);
    choose(window, "records");
    EXPECT_TRUE(shows(window, "Mina"));
    choose(window, "records.files");
    EXPECT_TRUE(shows(window, "Dash, " + points + " points"));
    EXPECT_FALSE(shows(window, "Mina"));
    choose(window, "file 0records.watch");
    EXPECT_EQ(focus_of(window), "scrubber");
    press(window, platform::key::kEscape);
    // The server checks a run on another thread, so its board is asked for until the run is on it.
    EXPECT_TRUE(until([&] {
        if (shows(window, "Mina")) return true;
        if (focus_of(window) != "records.server" ||
            heard<wire::Board>(window, [](const auto& board) { return board.lines.empty(); }))
            choose(window, "records.server");
        return false;
    }));
}

TEST_F(WithAGuest, ChatWaitsUntilAReplayIsOver) {
    const std::size_t before = guest->layers().hud.all<Lifetime>().size();
    watch_replay();
    host->connector.session()->request(wire::Signal{.kind = wire::Signal::Kind::chat, .text = "Come back"});
    ASSERT_TRUE(until(
        [&] { return heard<wire::Signal>(*guest, [](const auto& signal) { return signal.text == "Come back"; }); }));
    press(*guest, platform::key::kEscape);
    EXPECT_EQ(guest->layers().hud.all<Lifetime>().size(), before + 1);
}

TEST_F(WithAGuest, AKickEndsAReplay) {
    watch_replay();
    host->connector.session()->request(wire::Kick{2});
    EXPECT_TRUE(until([&] { return guest->connector.session() == nullptr; }));
}

}  // namespace
}  // namespace piggyback::game
