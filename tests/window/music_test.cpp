// Which piece plays where.
#include <set>

#include "in_windows.hpp"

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

}  // namespace
}  // namespace piggyback::game
