// What every versus game has in common.
#include <gmock/gmock.h>

#include <fstream>
#include <random>

#include "draft.hpp"
#include "piggyback/sim/detail/fields.hpp"
#include "piggyback/wire/packets.hpp"
#include "round_rig.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::tests {
namespace {

using sim::versus::Phase;
using testing::ElementsAre;

TEST(VersusGames, AreElevenWithFourForTeamsAndThreeSoundArenasEach) {
    int for_teams = 0;
    for (const sim::Mode* game : content::versus_games()) {
        for_teams += game->versus->has_teams ? 1 : 0;
        const std::vector<std::string> arenas = content::arena_ids(kGameAssets, game->name);
        EXPECT_GE(arenas.size(), 3U) << game->name;
        for (const std::string& id : arenas) {
            const content::SharedLevel level = game_level(id);
            EXPECT_THAT(level->problems, testing::IsEmpty());
            EXPECT_EQ(&content::mode_of(*level), game) << id;
        }
    }
    EXPECT_EQ(content::versus_games().size(), 11U);
    EXPECT_EQ(for_teams, 4);
}

TEST(Round, HasAStageThatGrowsWithThePartyAndKeepsItsSizeWhenOneLeaves) {
    const auto tiles = [](const RoundRig& rig) {
        const sim::Box stage = sim::versus::stage_of(rig.world, rig.level->rules);
        return (stage.right - stage.left) / sim::kBodySize;
    };
    EXPECT_EQ(tiles(RoundRig("crown-1", 2)), 20);
    RoundRig rig("crown-1", 16);
    rig.start();
    sim::leave(rig.world, rig.level->rules, 3);
    EXPECT_EQ(tiles(rig), 36);
}

TEST(Round, WarmsUpUntilAllAreReadyAndThenStartsAfreshWithTheSameTeams) {
    RoundRig rig("paint-1", 5);
    const sim::World first = rig.world;
    rig.keys.fill(sim::kRight);
    rig.keys[1] = rig.keys[2] = sim::kUp;
    rig.run(2000);
    EXPECT_EQ(rig.phase(), Phase::warm_up);
    EXPECT_GT(sim::versus::team_score(rig.world, 1), 0);
    rig.keys.fill(sim::kUp | sim::kRight);
    rig.run(100);
    EXPECT_EQ(rig.phase(), Phase::countdown);
    EXPECT_EQ(sim::versus::team_score(rig.world, 1), 0);
    for (const sim::Player& player : first.players) {
        EXPECT_EQ(rig.player(player.id).team, player.team);
        EXPECT_EQ(rig.player(player.id).x, player.x) << "nobody moves before the start";
    }
}

TEST(Round, WaitsFifteenSecondsOnceHalfAreReadyAndAMinuteAtMostButNeverStartsForOne) {
    for (const auto& [count, ready, steps] : {std::tuple(4, 2, 1500), {4, 1, 6000}, {1, 1, 9000}}) {
        RoundRig rig("crown-1", count);
        std::fill_n(rig.keys.begin() + 1, ready, sim::kUp);
        rig.run_until([&] { return rig.phase() != Phase::warm_up; }, 9000);
        EXPECT_LE(std::abs(rig.world.clock - steps), 1) << count << " with " << ready << " ready";
    }
}

TEST(Round, GivesAContestedTouchToLowAndHighIdsAlike) {
    RoundRig rig("crown-1", 2);
    int for_low = 0;
    for (int seed = 0; seed < 200; ++seed) {
        rig.begin(2, seed);
        rig.put(1, -70, 150);
        rig.put(2, 70, 150);
        rig.keys = {0, sim::kRight, sim::kLeft};
        rig.run(20);
        ASSERT_EQ(std::min(rig.player(1).score, rig.player(2).score), 0);
        ASSERT_GT(std::max(rig.player(1).score, rig.player(2).score), 0);
        for_low += rig.player(1).score > 0 ? 1 : 0;
    }
    EXPECT_NEAR(for_low, 100, 20);
}

TEST(Shove, SendsBothFlyingWhenTwoShoveEachOtherAndIsPassedAlongARow) {
    RoundRig rig("apples-1", 3);
    rig.start();
    rig.put(1, -25);
    rig.put(2, 25);
    rig.put(3, 80);
    rig.keys = {0, sim::kRight | sim::kDown, sim::kLeft | sim::kDown};
    rig.run(1);
    EXPECT_EQ(rig.player(1).vx, -rig.player(2).vx);
    EXPECT_LT(rig.player(1).vx, 0);
    rig.run(5);
    EXPECT_GT(rig.player(3).vx, 0);
}

TEST(Shove, ThrowsOffARivalButNotATeamMate) {
    RoundRig rig("tower-1", 4);
    rig.start();
    for (const sim::PlayerId rider : {2, 3, 4}) {
        const sim::World before = rig.world;
        for (const sim::PlayerId id : {2, 3, 4}) rig.put(id, id == rider ? 0 : 100 * id, id == rider ? 50 : 0);
        rig.put(1, 0);
        rig.run(2);
        rig.keys[1] = sim::kDown;
        rig.run(3);
        EXPECT_EQ(rig.player(rider).carrier == 1, rig.player(rider).team == rig.player(1).team) << rider;
        rig.keys = {};
        rig.world = before;
    }
}

TEST(Hearts, AreNeverAllLostEarlyAndThenPlaceByWhoLastedLonger) {
    RoundRig rig("raft-1", 3);
    rig.start();
    const auto sink = [&](sim::PlayerId id) {
        for (const sim::PlayerId other : {1, 2, 3}) rig.put(other, 60 * other, other == id ? -1000 : 0);
        rig.run(sim::kStepsOut + 2);
    };
    for (int falls = 0; falls < 4; ++falls) sink(2);
    EXPECT_EQ(rig.player(2).hearts, 1);
    EXPECT_EQ(rig.player(2).presence, sim::Presence::here);
    rig.set_time(sim::versus::kShortestRound);
    sink(2);
    EXPECT_TRUE(sim::versus::is_on_cloud(rig.player(2)));
    for (int falls = 0; falls < 3; ++falls) sink(1);
    EXPECT_TRUE(rig.world.cleared);
    EXPECT_THAT(rig.places(), ElementsAre(2, 3, 1));
}

TEST(Cloud, CarriesALatecomerWhoIsNotPlacedButCanDropAcorns) {
    RoundRig rig("owl-1", 2);
    rig.start();
    sim::join(rig.world, rig.level->rules, 3, 0);
    ASSERT_TRUE(sim::versus::is_on_cloud(rig.player(3)));
    rig.put(1, 25);
    rig.keys[3] = sim::kJump;
    EXPECT_TRUE(rig.run_until([&] { return rig.player(1).stunned > 0; }, 200));
    EXPECT_THAT(rig.places(), testing::SizeIs(2));
    sim::leave(rig.world, rig.level->rules, 2);
    EXPECT_TRUE(rig.world.cleared) << "nobody is left to play against";
}

class EachGame : public testing::TestWithParam<std::string> {};

TEST_P(EachGame, SurvivesSnapshotsAndAnyStateThatAHostMaySend) {
    RoundRig rig(GetParam(), 6);
    std::mt19937 dice(1);
    const auto any_number = [&] {
        const int reach = 1 << dice() % 21;
        return static_cast<int>(dice() % (2 * reach + 1)) - reach;
    };
    for (int trial = 0; trial < 12; ++trial) {
        rig.begin(6, trial);
        rig.world.mode_state[sim::versus::kPhaseSlot] = trial % 3;
        rig.set_time(std::abs(any_number()));
        std::generate(rig.world.mode_state.begin() + sim::versus::kWaitSlot, rig.world.mode_state.end(), any_number);
        for (sim::PropState& state : rig.world.props)
            state = {any_number(), any_number(),   any_number(), 0, any_number(), std::abs(any_number()) / 2,
                     1000,         dice() % 2 == 0};
        for (sim::Player& player : rig.world.players) {
            player.vx = 100 * any_number();
            player.team = dice() % 4;
            player.score = std::abs(any_number());
            player.mode_value = static_cast<int>(dice() % 4096);
        }
        ASSERT_TRUE(sim::belongs_to(rig.world, rig.level->rules));
        const auto packet = wire::unpack_from_server(
            1, wire::pack_snapshot(1, 0, 0, wire::pack_world(rig.world, std::vector<std::uint8_t>(6), {1, 0})));
        ASSERT_EQ(std::get<wire::Snapshot>(packet.value().content).world, rig.world);
        const content::Bots bots = content::make_bots(*rig.level, rig.world);
        for (int step = 0; step < 30; ++step) sim::step(rig.world, rig.level->rules, bots(rig.world));
    }
    rig.world.mode_state.back() = sim::fields::kLargestModeNumber + 1;
    EXPECT_FALSE(sim::belongs_to(rig.world, rig.level->rules));
}

INSTANTIATE_TEST_SUITE_P(, EachGame, testing::ValuesIn(game_ids()), [](const auto& test) { return test.param; });

TEST(OwnArena, NeedsNoMoreThanAFloorAndSaysWhatItsGameLacks) {
    content::Draft draft{.properties = {{"piggyback", "2"}, {"mode", "apples"}}};
    draft.things.erase(2);
    const auto level = std::make_shared<const content::Level>(draft.load());
    EXPECT_THAT(level->problems, testing::IsEmpty());
    EXPECT_THAT(places_in(content::play_with_rivals("", level, 1, std::array{0, 2}).world, *level), ElementsAre(2, 1));
    draft.properties["mode"] = "crown";
    draft.things[2] = {.kind = "spot", .properties = {{"when", "n < 12"}}};
    EXPECT_THAT(draft.load().problems, ElementsAre("mine.tmx: its game needs a spot, for every size of party"));
    draft.properties.erase("mode");
    EXPECT_THAT(draft.load().problems,
                testing::Contains("mine.tmx: object 2 (spot): it does nothing outside a versus game"));
}

TEST(CupsFile, IsReadOrRefusedWithTheCause) {
    const TempFolder assets;
    std::filesystem::create_directories(assets.path / "levels/arenas");
    const auto read = [&](const std::string& cups) {
        std::ofstream(assets.path / "levels/arenas/cups.json") << R"({"version": 1, "cups": [)" << cups << "]}";
        return content::load_cups(assets.path.string());
    };
    EXPECT_THAT(read(R"({"id": "cup-wet", "rounds": 2, "games": ["raft"]})"),
                ElementsAre(content::CupPlan{"cup-wet", 2, {"raft"}}));
    for (const auto& [cups, cause] :
         {std::pair(R"({"id": "cup", "rounds": 51})", "cups.json: cup 1: its \"rounds\" must be from 1 to 50"),
          {R"({"id": "dash", "rounds": 1})", "must begin with \"cup\""},
          {R"({"id": "cup", "rounds": 1, "games": ["dash"]})", "there is no game \"dash\""},
          {R"({"id": "cup", "rounds": 1}, {"id": "cup", "rounds": 2})", "listed twice"}}) {
        EXPECT_THAT(std::bind_front(read, cups), testing::ThrowsMessage<content::BadMap>(testing::HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace piggyback::tests
