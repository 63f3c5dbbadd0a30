// Legs, and the other rules of level format 2.
#include "piggyback/sim/detail/legs.hpp"

#include <gmock/gmock.h>

#include "content/plan/hands.hpp"
#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/content/detail/trials.hpp"
#include "support/small_level.hpp"

namespace piggyback::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr sim::Length kLegTile = sim::kBodySize;

/// Props 0 to 6: a latch and its gate; a flag; a key and a coin; a second flag; the door.
std::string three_legs(const TiledProperties& second_flag = {}) {
    return tiled_prop("switch", {14, 9, 1, 1}, {{"mode", "once"}, {"target", "2"}}) +
           tiled_prop("gate", {17, 0, 1, 10}) + tiled_prop("checkpoint", {26, 7, 2, 3}) +
           tiled_prop("key", {32, 6, 1, 1}) + tiled_prop("coin", {34, 9, 1, 1}, {{"target", "7"}}) +
           tiled_prop("checkpoint", {44, 7, 2, 3}, second_flag) + far_door();
}

struct LegRig {
    explicit LegRig(content::SharedLevel played, int players = 2, int leg = 0)
        : level(std::move(played)), world(content::start_of(*level, players, leg)) {}

    void run(int steps, sim::Keys first = 0, sim::Keys second = 0) {
        for (; steps > 0; --steps) sim::step(world, level->rules, {0, first, second});
    }

    /// Its left edge and its feet, in tiles from the left and above the floor.
    void put(sim::PlayerId id, double x, double height = 0) {
        sim::Player& player = *std::ranges::find(world.players, id, &sim::Player::id);
        player.x = static_cast<sim::Length>(x * kLegTile);
        player.y = static_cast<sim::Length>((height - 10) * kLegTile);
        player.carrier = 0;
    }

    double x_of(sim::PlayerId id) const { return 1.0 * world.find(id)->x / kLegTile; }
    int leg() const { return sim::leg_of(world, level->rules); }

    content::SharedLevel level;
    sim::World world;
};

content::SharedLevel in_format(int format, const std::string& props) {
    return format == 1 ? small_level(props + far_door()) : level_in_legs(props + far_door());
}

TEST(Legs, AreSolvedOnceAllHavePassedTheFlagWithTheKey) {
    LegRig rig(level_in_legs(three_legs()));
    EXPECT_EQ(sim::leg_count(rig.level->rules), 3);
    rig.put(1, 26);
    rig.run(1);
    EXPECT_EQ(rig.leg(), 0);
    rig.put(2, 26, 6);
    rig.run(1);
    EXPECT_EQ(rig.leg(), 1) << "passing over a flag counts";
    rig.put(1, 44);
    rig.put(2, 45);
    rig.run(1);
    EXPECT_EQ(rig.leg(), 1) << "the key is still there";
    rig.put(1, 26);
    rig.put(2, 32, 3);
    rig.run(1);
    EXPECT_EQ(rig.leg(), 2) << "going back loses nothing";
}

TEST(Legs, StartWithWhatCameBeforeSolvedAndTheRestAsNew) {
    LegRig rig(level_in_legs(three_legs()), 3, 2);
    EXPECT_EQ(rig.world.props[3].carrier, 1);
    EXPECT_TRUE(rig.world.props[4].on);
    rig.run(30);
    sim::start_leg(rig.world, rig.level->rules, 1);
    EXPECT_TRUE(sim::box_of(rig.level->rules.props(3)[1], rig.world.props[1]).is_empty()) << "the gate is open";
    EXPECT_EQ(rig.world.props[3], sim::PropState{});
    EXPECT_FALSE(rig.world.props[4].on);
    EXPECT_EQ(rig.world.clock, 30);
    EXPECT_THAT((std::array{rig.x_of(1), rig.x_of(2), rig.x_of(3)}), ElementsAre(26.5, 25.44, 24.38));
}

TEST(Legs, ThatTakeSomeLeaveTheOthersAtTheFlagBefore) {
    LegRig rig(level_in_legs(three_legs({{"takes", "n - 1"}})), 3, 2);
    EXPECT_THAT((std::array{rig.x_of(1), rig.x_of(2), rig.x_of(3)}), ElementsAre(44.5, 43.44, 26.5));
    EXPECT_EQ(rig.leg(), 2);
}

TEST(Legs, PutWhoeverComesOnThePartysSideOfAGate) {
    LegRig rig(level_in_legs(three_legs()), 3);
    sim::drop_out(rig.world, rig.level->rules, 3);
    rig.put(1, 18);
    rig.put(2, 22);
    sim::join(rig.world, rig.level->rules, 4, 0);
    sim::come_back(rig.world, rig.level->rules, 3);
    EXPECT_GE(std::min(rig.x_of(3), rig.x_of(4)), 18);
    rig.put(2, 40);
    sim::drop_out(rig.world, rig.level->rules, 2);
    sim::come_back(rig.world, rig.level->rules, 2);
    EXPECT_EQ(rig.x_of(2), 40) << "with nothing between, the place is kept";
}

TEST(Legs, HaveTheirMistakesNamed) {
    EXPECT_THAT(level_in_legs(three_legs(), "all: go 20\nleg\nall: enter")->problems,
                ElementsAre(HasSubstr("its plan has 2 legs, but its checkpoints make 3")));
    EXPECT_THAT(level_in_legs(three_legs(), "if n > 2\nleg\nend")->problems,
                ElementsAre(HasSubstr("line 2 of its plan: a leg cannot begin inside")));
    EXPECT_THAT(level_in_legs(three_legs({{"leg", "4"}}))->problems,
                ElementsAre(HasSubstr("it is put in leg 4, but there are only 3")));
    EXPECT_THAT(small_level(three_legs({{"takes", "1"}}))->problems,
                ElementsAre(HasSubstr("its \"takes\" needs the map's \"piggyback\" to be 2")));
    const content::SharedLevel uncut = level_in_legs(three_legs(), "all: enter");
    EXPECT_THAT(content::play_on(*uncut, content::start_of(*uncut, 2, 1)).trouble, HasSubstr("its plan has no leg 2"));
}

TEST(Legs, AreLeftOutOfFormat1WithTheTips) {
    const content::SharedLevel level =
        level_in_legs(three_legs({{"takes", "1"}}) + tiled_prop("tip", {5, 5, 1, 1}), "leg\nleg\nall: enter");
    const content::Level older = content::in_format_1(*level);
    EXPECT_THAT(older.problems, testing::IsEmpty());
    EXPECT_EQ(sim::leg_count(older.rules), 0);
    EXPECT_THAT(older.bundle.files.at("small.tmx"), testing::Not(testing::AnyOf(HasSubstr("tip"), HasSubstr("takes"))));
    EXPECT_FALSE(content::fits_format_1(*level_in_legs(three_legs() + tiled_prop("slab", {5, 5, 1, 1}))));
}

TEST(Format2, SqueezesACrateOutFromUnderALift) {
    for (const int format : {1, 2}) {
        LegRig rig(in_format(
            format, tiled_prop("lift", {20, 9, 4, 1}, {{"travel_y", "-4"}}) + tiled_prop("crate", {30, 9, 1, 1})));
        rig.world.props[0].progress = 4 * kLegTile;
        rig.world.props[1].x = -9 * kLegTile;
        rig.run(400);
        EXPECT_EQ(rig.world.props[0].progress, format == 1 ? kLegTile : 0);
    }
}

TEST(Format2, BringsAMissedLiftBackAtOnce) {
    for (const int format : {1, 2}) {
        LegRig rig(in_format(
            format, tiled_prop("lift", {14, 9, 4, 1}, {{"travel_x", "28"}, {"seconds", "16"}, {"speed", "1.6"}})));
        rig.world.props[0] = {.progress = 20 * kLegTile, .countdown = 1600};
        rig.put(1, 12);
        rig.run(200);
        EXPECT_EQ(rig.world.props[0].progress == 0, format == 2);
    }
}

TEST(Format2, GivesShelterInTheLastHalfTileOfAFan) {
    for (const int format : {1, 2}) {
        LegRig rig(in_format(format, tiled_prop("fan", {20, 7, 10, 3}, {{"facing", "left"}})));
        rig.put(1, 29.25);
        rig.put(2, 30.25);
        rig.run(20);
        EXPECT_EQ(rig.x_of(1) == 29.25, format == 2);
    }
}

TEST(Format2, KeepsACrateOnItsBearerAtAStep) {
    for (const int format : {1, 2}) {
        LegRig rig(in_format(format, tiled_prop("crate", {19, 8, 3, 1}) + tiled_prop("block", {24, 9, 4, 1})));
        rig.put(1, 20);
        rig.run(1);
        rig.run(100, sim::kRight);
        EXPECT_EQ(rig.x_of(1), 23);
        EXPECT_EQ(rig.world.props[0].x == 3 * kLegTile, format == 2);
    }
}

TEST(Format2, ForgivesAStartJustBeforeGreen) {
    for (const int format : {1, 2}) {
        LegRig rig(in_format(format, tiled_prop("light", {0, 5, 20, 5}, {{"on", "1"}, {"off", "1"}})));
        rig.run(85);
        rig.run(10, sim::kLeft);
        EXPECT_EQ(rig.world.find(1)->presence == sim::Presence::here, format == 2);
    }
}

TEST(LateHands, PressEveryKey150To250MsLateAndUnevenly) {
    LegRig rig(level_in_legs(far_door()));
    content::LateHands hands(rig.level->rules, rig.world, 1);
    std::set<int> delays;
    for (int change = 0; change < 200; ++change) {
        const sim::Keys keys = change % 2 == 0 ? sim::kDown : 0;
        int steps = 0;
        for (; rig.world.find(1)->held != keys; ++steps) hands.step(rig.world, {0, keys});
        delays.insert(steps - 1);
    }
    EXPECT_THAT(delays, ElementsAre(15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25));
}

TEST(OnePairOfHands, NeverPressDifferentKeysForTwoAndTakeTimeToSwap) {
    const LegRig rig(level_in_legs(far_door()));
    content::OnePairOfHands hands;
    EXPECT_EQ(hands.press(rig.world, {0, sim::kLeft, sim::kRight}), (sim::Inputs{0, sim::kLeft, 0}));
    EXPECT_EQ(hands.press(rig.world, {0, sim::kLeft, sim::kLeft}), (sim::Inputs{0, sim::kLeft, sim::kLeft}));
    int steps = 0;
    while (hands.press(rig.world, {0, 0, sim::kRight})[2] == 0) ++steps;
    EXPECT_GE(steps, 40);
}

}  // namespace
}  // namespace piggyback::tests
