// What the party's news does to the pages that follow a run.
#include "in_windows.hpp"
#include "menus/menus.hpp"
#include "piggyback/content/runner.hpp"
#include "support/small_tables.hpp"

namespace piggyback::game {
namespace {

bool shows(GameObject& layer, const std::string& text) {
    return std::ranges::count(layer.all<Label>(), text, &Label::text) > 0;
}

class WithAGuest : public InWindows {
protected:
    void SetUp() override {
        host = &open(start_hosting);
        ASSERT_TRUE(reaches_party(*host));
        guest = &open([&](Station& station) { start_joining(station, host->session->address(), ""); });
        ASSERT_TRUE(reaches_party(*guest));
    }

    void watch_replay() {
        guest->pages().open(
            replay_page(std::make_shared<content::Replay>(content::run_dash(tests::small_dash(), 1, 500, 1).replay)));
    }

    Station* host = nullptr;
    Station* guest = nullptr;
};

TEST_F(WithAGuest, TheResultsMakeWayForAHandOverAndComeBackWhole) {
    host->session->request(wire::Proposal{wire::Motion::level, content::kDashId});
    ASSERT_TRUE(until([&] { return focus_of(*guest) == "results.again"; }));
    host->show(home_screen);
    EXPECT_TRUE(until([&] { return !guest->is_in_menu(); }));
    EXPECT_TRUE(until([&] { return shows(guest->over_pages(), guest->text("results.treats")); }));
    EXPECT_NE(guest->session->hosting(), nullptr);
}

TEST_F(WithAGuest, ChatWaitsUntilAReplayIsOver) {
    const std::size_t before = guest->hud().all<Lifetime>().size();
    watch_replay();
    host->session->request(wire::Signal{.kind = wire::Signal::Kind::chat, .text = "Come back"});
    ASSERT_TRUE(until([&] {
        return std::ranges::any_of(guest->session->happenings(), [](const client::Happening& happening) {
            return std::holds_alternative<wire::Signal>(happening);
        });
    }));
    press(*guest, platform::key::kEscape);
    EXPECT_EQ(guest->hud().all<Lifetime>().size(), before + 1);
}

TEST_F(WithAGuest, AKickEndsAReplay) {
    watch_replay();
    host->session->request(wire::Kick{2});
    EXPECT_TRUE(until([&] { return guest->session == nullptr; }));
}

}  // namespace
}  // namespace piggyback::game
