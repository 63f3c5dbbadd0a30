#include "session/leg_help.hpp"

#include <gtest/gtest.h>

#include "support/simulated_party.hpp"
#include "support/versus.hpp"

namespace piggyback::tests {
namespace {

class HelpAlone : public testing::Test {
protected:
    HelpAlone() {
        ann.on_frame = [this](Machine& self) { help.update(*self.client, self.own()); };
        party.run(500ms);
    }

    SimulatedParty party{{.campaign = versus_source(), .mode = server::Opening::campaign}};
    Machine& ann = party.add(native_login("Ann"), {.lag = 40ms});
    game::LegHelp help;
};

TEST_F(HelpAlone, IsOfferedAfterAMinuteInWhichNothingWasSolved) {
    party.run(58s);
    EXPECT_FALSE(help.is_stuck());
    ann.propose(wire::Motion::retry);
    party.run(3s);
    EXPECT_TRUE(help.is_stuck());
    ann.propose(wire::Motion::skip_leg);
    party.run(1s);
    EXPECT_FALSE(help.is_stuck());
}

TEST_F(HelpAlone, ABotFriendWaitsIsLostByOneWhoStaysAwayAndLeadsOneWhoFollowsToTheDoor) {
    bool follows = false;
    help.wants_bot_friend = true;
    ann.before_frame = [&](Machine& self) {
        const sim::Keys wished = follows && help.bot_friend() != nullptr ? help.bot_friend()->wish().keys : sim::Keys{};
        party.set_keys(self, {wished, 0, 0, help.bot_keys()});
    };
    party.run(15s);
    EXPECT_FALSE(help.bot_friend()->is_lost());
    party.run(10s);
    EXPECT_TRUE(help.bot_friend()->is_lost());
    ann.propose(wire::Motion::retry);
    party.run(200ms);
    EXPECT_FALSE(help.bot_friend()->is_lost());
    follows = true;
    EXPECT_TRUE(party.run_until([&] { return party.world().cleared; }, 90s));
}

}  // namespace
}  // namespace piggyback::tests
