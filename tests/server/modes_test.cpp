// The server plays whatever mode and playlist it is given.
#include <gmock/gmock.h>

#include "piggyback/wire/discovery.hpp"
#include "support/race_mode.hpp"
#include "support/simulated_party.hpp"
#include "support/small_level.hpp"
#include "support/small_tables.hpp"

namespace piggyback::tests {
namespace {

content::SharedLevel race_level() {
    auto level = std::make_shared<content::Level>(*small_level());
    level->rules.mode = &kRaceMode;
    return level;
}

TEST(UnknownMode, IsSeatedHeldListedAndPlayedAgainByItsDescription) {
    SimulatedParty party(
        {.campaign = {.open = [](const std::string& /*id*/) { return race_level(); }, .others = {"race"}},
         .first_id = "race"});
    Machine& first = party.add({"A"});
    for (const char* name : {"B", "C", "D"}) party.add({name});
    party.run(300ms);
    EXPECT_THAT(party.playing(), testing::ElementsAre(1, 2, 3));
    EXPECT_TRUE(party.world().paused);

    party.server().handle_datagram({}, wire::pack_query({}), party.now());
    EXPECT_EQ(wire::unpack_advert(party.server().poll_datagrams().at(0).bytes).value().mode, "race");

    party.hold(first, {sim::kRight}, 2500ms);
    EXPECT_TRUE(party.world().cleared);
    EXPECT_THAT(party.world().mode_state, testing::ElementsAre(0, 100));
    const auto packet =
        wire::unpack_from_server(1, wire::pack_snapshot(1, 0, 0, wire::pack_world(party.world(), {0, 0, 0}, {1, 0})));
    EXPECT_EQ(std::get<wire::Snapshot>(packet.value().content).world, party.world());

    ASSERT_TRUE(party.run_until([&] { return !party.world().cleared; }, 6s));
    EXPECT_THAT(party.playing(), testing::ElementsAre(2, 3, 4)) << "the one who watched gets a turn";
}

TEST(UnknownMode, StartsAgainWhenItsMapIsSaved) {
    SimulatedParty party({.level = small_level(far_door(), "Before")});
    party.add({"A"});
    party.run(300ms);
    party.server().handle_level({.level = race_level(), .is_revision = true});
    EXPECT_TRUE(sim::belongs_to(party.world(), race_level()->rules));
    EXPECT_THAT(party.playing(), testing::ElementsAre(1));
}

TEST(PlaylistInPlay, GoesOnAfterTheResultsOfARun) {
    server::LevelSource source = small_campaign();
    source.ids = {"dash", "1-1"};
    SimulatedParty party({.campaign = source, .dash = small_dash(), .mode = server::Opening::campaign});
    const Machine& machine = party.add(native_login("A"));
    ASSERT_TRUE(party.run_until([&] { return party.world().cleared; }, 60s));
    party.run(14s);
    EXPECT_EQ(machine.client->showing().level.id, "dash");
    party.run(2s);
    EXPECT_EQ(machine.client->showing().level.id, "1-1");
}

TEST(PlaylistInPlay, LeadsThroughModesAndLevelsToWhatItNamesLast) {
    server::LevelSource source = small_campaign();
    source.ids = {"1-10", "dash", "10-1"};
    source.then = "1-10";
    SimulatedParty party({.campaign = source, .dash = small_dash(), .mode = server::Opening::campaign});
    const Machine& machine = party.add(native_login("A"));
    std::vector<std::string> played;
    for (int turn = 0; turn < 4; ++turn) {
        party.run(500ms);
        played.push_back(machine.client->showing().level.id);
        machine.propose(wire::Motion::skip);
    }
    EXPECT_THAT(played, testing::ElementsAre("1-10", "dash", "10-1", "1-10"));
}

}  // namespace
}  // namespace piggyback::tests
