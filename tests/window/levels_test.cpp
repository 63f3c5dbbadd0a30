#include <fstream>

#include "in_windows.hpp"
#include "piggyback/net/listener.hpp"
#include "support/small_level.hpp"
#include "text/clock_text.hpp"

namespace piggyback::game {
namespace {

namespace key = platform::key;

std::string title_in(const GameWindow& window) {
    const content::SharedLevel level =
        window.connector.session() ? window.connector.session()->client().showing().level.content : nullptr;
    return level ? level->title("en") : "";
}

TEST_F(InWindows, TheHostPicksALevelAndAGuestGetsIt) {
    GameWindow& host = open_host();
    ASSERT_TRUE(reaches_party(host));
    GameWindow& guest = open_guest(host.connector.session()->address());
    ASSERT_TRUE(reaches_party(guest));
    for (const platform::Key pressed : {key::kL, key::kEnter, key::kRight}) press(host, pressed);
    ASSERT_EQ(focus_of(host), "1-2");
    press(host, key::kEnter);
    EXPECT_TRUE(until([&] { return title_in(guest) == "After You"; }));
    EXPECT_FALSE(host.ui.pages().is_open());
}

TEST_F(InWindows, AVoteIsAnsweredOverAMenuButNotByTyping) {
    GameWindow& host = open_host();
    ASSERT_TRUE(reaches_party(host));
    GameWindow& guest = open_guest(host.connector.session()->address());
    ASSERT_TRUE(reaches_party(guest));
    host.connector.session()->request(wire::Proposal{wire::Motion::level, "1-1"});
    ASSERT_TRUE(until([&] { return title_in(guest) == "Hop On!"; }));
    host.connector.session()->request(wire::Proposal{wire::Motion::skip});
    ASSERT_TRUE(until([&] { return guest.connector.session()->client().status().vote.has_value(); }));
    for (const platform::Key pressed : {key::kEnter, key::kY, key::kEscape, key::kEscape}) press(guest, pressed);
    ASSERT_EQ(focus_of(guest), "menu.resume");
    guest.handle(platform::KeyEvent{key::kN, true}, clock_now(), true);
    EXPECT_TRUE(until([&] {
        return heard<wire::Refusal>(host, [](const auto& refusal) { return refusal.reason.code == "vote_lost"; });
    }));
    EXPECT_EQ(title_in(host), "Hop On!");
}

TEST_F(InWindows, AMapDroppedOnTheTitleScreenIsHosted) {
    GameWindow& window = open(ScreenId::home);
    const std::filesystem::path file = folder.path / u8"내 레벨.tmx";
    std::ofstream(file) << tests::small_map("Mine", tests::far_door());
    window.handle(platform::FileDropped{file.string()}, clock_now(), true);
    EXPECT_TRUE(until([&] { return title_in(window) == "Mine"; }));
}

TEST_F(InWindows, ADroppedFileThatCannotBePlayedShowsWhyAndHostsNothing) {
    const std::vector<std::array<std::string, 3>> files{
        {"broken.tmx",
         R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">)"
         R"(<tileset firstgid="1" source="missing.tsx"/></map>)",
         "missing.tsx: it cannot be read"},
        {"cut.json", R"({"version":1,"rules":1,"mo)", "cut.json: the file is damaged"},
        {"photo.png", std::string("\x89PNG\r\n\x1a\n\0\0<", 11), "photo.png: it is neither a Tiled map nor a replay"},
        {"notes.txt", "hello", "notes.txt: line 1 is neither"}};
    for (const ScreenId screen : {ScreenId::title, ScreenId::home}) {
        GameWindow& window = open(screen);
        for (const auto& [name, text, cause] : files) {
            std::ofstream(folder.path / name) << text;
            window.handle(platform::FileDropped{(folder.path / name).string()}, clock_now(), true);
            const auto tells = [wanted = cause](const Chip* toast) { return toast->text.starts_with(wanted); };
            EXPECT_TRUE(until([&] { return std::ranges::any_of(window.overlay().all<Chip>(), tells); })) << name;
            EXPECT_EQ(window.connector.session(), nullptr);
        }
    }
}

TEST_F(InWindows, ADroppedReplayPlays) {
    GameWindow& window = open(ScreenId::title);
    window.handle(platform::FileDropped{PIGGYBACK_TESTS_DIR "/content/replays/dash.json"}, clock_now(), true);
    EXPECT_TRUE(until([&] { return focus_of(window) == "scrubber"; }));
    EXPECT_EQ(window.connector.session(), nullptr);
}

TEST_F(InWindows, AloneTheTwinIsSteeredNextAndTheClearIsSaved) {
    const net::Listener server(
        server::make_server(
            {.campaign = tests::small_campaign(), .mode = server::Opening::campaign, .random = [] { return 7; }}),
        {0, true});
    GameWindow& window = open_guest({"127.0.0.1", server.port()});
    ASSERT_TRUE(
        until([&] { return window.connector.session() && window.connector.session()->client().bodies().size() == 2; }));
    EXPECT_TRUE(app.levels.records.best_times().empty());
    window.handle(platform::KeyEvent{key::kUp, true}, clock_now(), true);
    ASSERT_TRUE(until([&] { return !app.levels.records.best_times().empty(); }));
    const sim::Step time = window.connector.session()->client().confirmed_world()->clock;
    writer->flush();
    EXPECT_EQ(store::Records(folder.path).best_times(), (store::BestTimes{{"1-1", {{1, time}}}}));

    ASSERT_TRUE(until([&] { return !app.replays.files().empty(); }));
    window.router.open(PageId::records);
    choose(window, "records.files");
    EXPECT_TRUE(shows(window, "Meadow 1: Hop On!"));
    choose(window, "mode.campaign");
    EXPECT_TRUE(shows(window, clock_text(time, true)));
}

}  // namespace
}  // namespace piggyback::game
