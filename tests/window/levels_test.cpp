#include <fstream>

#include "in_windows.hpp"
#include "piggyback/net/listener.hpp"
#include "support/small_level.hpp"

namespace piggyback::game {
namespace {

namespace key = platform::key;

std::string title_in(const Station& station) {
    const content::SharedLevel level = station.session ? station.session->client().showing().level.content : nullptr;
    return level ? level->title("en") : "";
}

TEST_F(InWindows, TheHostPicksALevelAndAGuestGetsIt) {
    Station& host = open(start_hosting);
    ASSERT_TRUE(reaches_party(host));
    Station& guest = open([&](Station& station) { start_joining(station, host.session->address(), ""); });
    ASSERT_TRUE(reaches_party(guest));
    press(host, key::kL);
    press(host, key::kRight);
    ASSERT_EQ(focus_of(host), "2-1");
    press(host, key::kEnter);
    EXPECT_TRUE(until([&] { return title_in(guest) == "Head Count"; }));
    EXPECT_FALSE(host.pages().is_open());
}

TEST_F(InWindows, AVoteIsAnsweredOverAMenuButNotByTyping) {
    Station& host = open(start_hosting);
    ASSERT_TRUE(reaches_party(host));
    Station& guest = open([&](Station& station) { start_joining(station, host.session->address(), ""); });
    ASSERT_TRUE(reaches_party(guest));
    host.session->request(wire::Proposal{wire::Motion::level, "1-1"});
    ASSERT_TRUE(until([&] { return title_in(guest) == "Hop On!"; }));
    host.session->request(wire::Proposal{wire::Motion::skip});
    ASSERT_TRUE(until([&] { return guest.session->client().status().vote.has_value(); }));
    for (const platform::Key pressed : {key::kEnter, key::kY, key::kEscape, key::kEscape}) press(guest, pressed);
    ASSERT_EQ(focus_of(guest), "menu.resume");
    guest.handle(platform::KeyEvent{key::kN, true}, clock_now(), true);
    EXPECT_TRUE(until([&] {
        return std::ranges::any_of(host.session->happenings(), [](const client::Happening& happening) {
            const auto* refusal = std::get_if<wire::Refusal>(&happening);
            return refusal != nullptr && refusal->reason.code == "vote_lost";
        });
    }));
    EXPECT_EQ(title_in(host), "Hop On!");
}

TEST_F(InWindows, AMapDroppedOnTheTitleScreenIsHosted) {
    Station& station = open(home_screen);
    const std::filesystem::path file = folder.path / u8"내 레벨.tmx";
    std::ofstream(file) << tests::small_map("Mine", tests::far_door());
    station.handle(platform::FileDropped{file.string()}, clock_now(), true);
    EXPECT_TRUE(until([&] { return title_in(station) == "Mine"; }));
}

TEST_F(InWindows, AloneTheTwinIsSteeredNextAndTheClearIsSaved) {
    const net::Listener server(
        server::make_server(
            {.campaign = tests::small_campaign(), .mode = server::Mode::campaign, .random = [] { return 7; }}),
        {0, true});
    Station& station = open([&](Station& own) { start_joining(own, {"127.0.0.1", server.port()}, ""); });
    ASSERT_TRUE(until([&] { return station.session && station.session->client().bodies().size() == 2; }));
    EXPECT_TRUE(shared.campaign.records.best_times().empty());
    station.handle(platform::KeyEvent{key::kUp, true}, clock_now(), true);
    ASSERT_TRUE(until([&] { return !shared.campaign.records.best_times().empty(); }));
    const sim::Step time = station.session->client().confirmed_world()->clock;
    EXPECT_EQ(store::Records(folder.path).best_times(), (store::BestTimes{{"1-1", {{1, time}}}}));
}

}  // namespace
}  // namespace piggyback::game
