// Which piece plays where.
#include <set>

#include "in_windows.hpp"
#include "level/game/results.hpp"

namespace piggyback::game {
namespace {

TEST_F(InWindows, TheMusicFollowsThePartyFromPlaceToPlace) {
    GameWindow& window = open(ScreenId::title);
    EXPECT_EQ(window.sounds.music(), "title");
    window.joining.host();
    ASSERT_TRUE(reaches_party(window));
    EXPECT_EQ(window.sounds.music(), "title");

    Session& session = *window.connector.session();
    const auto music_after = [&](const wire::Proposal& proposal) {
        const std::uint8_t take = session.client().showing().take;
        session.request(proposal);
        EXPECT_TRUE(until([&] { return session.client().showing().take != take; }));
        frame();
        return window.sounds.music();
    };
    EXPECT_EQ(music_after({wire::Motion::level, "2-1"}), "harbour");
    EXPECT_EQ(music_after({wire::Motion::level, "2-2"}), "harbour");
    EXPECT_EQ(music_after({wire::Motion::level, "dash"}), "dash");
    const std::set<std::string> rounds{music_after({wire::Motion::level, "crown"}), music_after({wire::Motion::skip}),
                                       music_after({wire::Motion::skip})};
    EXPECT_EQ(rounds, (std::set<std::string>{"versus-1", "versus-2", "versus-3"}));
    window.router.show(ScreenId::home);
    EXPECT_EQ(window.sounds.music(), "title");
}

TEST_F(InWindows, TheMusicOfTheEndingLastsAsLongAsItsPage) {
    GameWindow& window = open_host();
    ASSERT_TRUE(reaches_party(window));
    Session& session = *window.connector.session();
    window.ui.pages().open(ending_page(window.ui, window.world_services, session, app.levels));
    session.request(wire::Proposal{wire::Motion::level, "2-1"});
    ASSERT_TRUE(until([&] { return session.client().showing().level.id == "2-1"; }));
    frame();
    EXPECT_EQ(window.sounds.music(), "ending");
    press(window, platform::key::kEscape);
    EXPECT_EQ(window.sounds.music(), "harbour");
}

}  // namespace
}  // namespace piggyback::game
