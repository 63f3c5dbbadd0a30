#include "piggyback/sim/detail/race.hpp"

#include <gmock/gmock.h>

#include "piggyback/sim/recorder.hpp"
#include "round_rig.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

std::vector<sim::PlayerId> members_of(const sim::World& world, int team) {
    std::vector<sim::PlayerId> ids;
    for (const sim::Player& player : world.players) {
        if (player.team == team) ids.push_back(player.id);
    }
    return ids;
}

TEST(CampaignRace, IsClearedAsEachTeamWouldAlone) {
    const std::vector<std::string> ids = content::campaign_ids(std::string(kGameAssets) + "/levels");
    for (std::size_t index = 0; index < ids.size(); index += sweep_size(5, 1)) {
        SCOPED_TRACE(ids[index]);
        RoundRig race(content::race_id(ids[index]), 4 + static_cast<int>(index) % 13);
        const content::SharedLevel level = game_level(ids[index]);
        std::array alone{sim::begin(level->rules, members_of(race.world, 1)),
                         sim::begin(level->rules, members_of(race.world, 2))};
        const content::Bots bots = content::make_bots(*race.level, race.world);
        while (!race.world.cleared && race.world.clock < 20'000) {
            race.keys = bots(race.world);
            race.run(1);
            for (sim::World& world : alone) sim::step(world, level->rules, race.keys);
        }
        EXPECT_TRUE(race.world.cleared);
        for (const int team : {1, 2}) {
            const sim::World copy = sim::race::copy_of(race.world, race.level->rules, team);
            EXPECT_EQ(copy.players, alone.at(team - 1).players);
            EXPECT_EQ(copy.props, alone.at(team - 1).props);
            EXPECT_EQ(race.places().at(copy.players[0].id - 1), alone.at(team - 1).cleared ? 1 : 2);
        }
    }
}

TEST(TeamRace, KeepsThoseAtOneScreenTogether) {
    const content::SharedLevel level = game_level("race-1-1");
    std::set<int> teams_of_first;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        sim::Recorder recorder(seed, 0);
        for (sim::PlayerId id = 1; id <= 12; ++id)
            recorder.perform(level->rules, {.what = sim::RecordedEvent::What::cast, .id = id, .value = 1 + id % 2});
        recorder.perform(level->rules, {.what = sim::RecordedEvent::What::begin});
        const int team = recorder.world().find(1)->team;
        EXPECT_THAT(members_of(recorder.world(), team), testing::ElementsAre(1, 3, 5, 7, 9, 11));
        teams_of_first.insert(team);
    }
    EXPECT_THAT(teams_of_first, testing::ElementsAre(1, 2));
}

TEST(TeamRace, EvensOutItsTeamsAsPeopleComeAndGo) {
    RoundRig race("race-1-1", 5);
    const sim::Level& rules = race.level->rules;
    const int smaller = members_of(race.world, 1).size() == 2 ? 1 : 2;
    const sim::PlayerId first = members_of(race.world, smaller).front();
    sim::drop_out(race.world, rules, first);
    EXPECT_TRUE(sim::belongs_to(race.world, rules));
    sim::come_back(race.world, rules, first);
    EXPECT_EQ(race.player(first).team, smaller);
    sim::leave(race.world, rules, first);
    EXPECT_THAT(members_of(race.world, smaller), testing::SizeIs(2)) << "one from the other team makes it a pair again";
    for (const sim::PlayerId id : {9, 10}) sim::join(race.world, rules, id, 0);
    EXPECT_NE(race.player(9).team, race.player(10).team);
    race.player(9).team = 0;
    EXPECT_FALSE(sim::belongs_to(race.world, rules));
}

}  // namespace
}  // namespace piggyback::tests
