// A playlist of players' own levels.
#include <gmock/gmock.h>

#include "support/simulated_lan.hpp"
#include "support/simulated_party.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

std::vector<content::SharedLevel> own_list() {
    return {small_level(door_at_spawn(), "First"), small_arena("crown"), small_level(far_door(), "Last")};
}

/// The titles of what is played after each of so many skips.
std::vector<std::string> titles_after_skips(SimulatedParty& party, const Machine& machine, int skips) {
    std::vector<std::string> titles;
    for (int skip = 0; skip < skips; ++skip) {
        machine.propose(wire::Motion::skip);
        party.run(300ms);
        const content::SharedLevel& level = machine.client->showing().level.content;
        titles.push_back(level ? level->title("en") : "playground");
    }
    return titles;
}

TEST(OwnList, IsPlayedInOrderWithItsArenasAndEndsInThePlayground) {
    SimulatedParty party({.host_key = kHostKey});
    Machine& host = party.add(host_login());
    party.run(300ms);
    party.server().handle_list({small_level(), small_level(), small_level(), small_level()});
    party.server().handle_list(own_list());
    party.run(300ms);
    EXPECT_THAT(titles_after_skips(party, host, 3), testing::ElementsAre("crown", "Last", "playground"));
}

TEST(OwnList, GoesOnAfterAClearAndRoundAgainOnADedicatedServer) {
    SimulatedParty party({.list = own_list()});
    Machine& guest = party.add(native_login("Guest"));
    party.run(300ms);
    party.hold(guest, {sim::kUp, 0, 0, sim::kUp}, 500ms);
    ASSERT_TRUE(party.run_until([&] { return guest.client->showing().level.id == "list.2"; }, 30s));
    EXPECT_THAT(titles_after_skips(party, guest, 2), testing::ElementsAre("Last", "First"));
}

TEST(OwnList, EndsWithTheLevelThatANewHostTookOver) {
    SimulatedLan lan({.list = own_list()});
    Process& host = lan.start_host(lan.add_computer(), "Host");
    Process& guest = lan.start_guest(lan.add_computer(), "Guest", lan.address_of(host));
    lan.run(5s);
    host.kill();
    ASSERT_TRUE(lan.run_until([&] { return guest.is_hosting() && guest.is_in_party(); }, 30s));
    EXPECT_EQ(guest.client().showing().level.content->title("en"), "First");
    guest.keys = {sim::kUp, 0, 0, sim::kUp};
    EXPECT_TRUE(lan.run_until([&] { return guest.is_in_party() && !guest.client().showing().level.content; }, 60s));
}

}  // namespace
}  // namespace piggyback::tests
