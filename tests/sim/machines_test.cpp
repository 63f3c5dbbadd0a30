#include <gtest/gtest.h>

#include "rig.hpp"

namespace piggyback::sim {
namespace {

Prop switch_at(int x, Latch latch = Latch::hold) {
    return {.kind = Kind::plate, .box = px(x, 0, x + 50, 10), .latch = latch};
}

Prop coin_at(int x) {
    return {.kind = Kind::coin, .box = px(x, 0, x + 50, 50)};
}

Prop crate_at(int x, int need = 1, int owner = 0) {
    return {.kind = Kind::crate, .box = px(x, 0, x + 100, 100), .need = need, .owner = owner};
}

/// Wired to the first prop.
Prop gate_at(int x) {
    return {.kind = Kind::gate, .box = px(x, 0, x + 50, 200), .speed = 5 * kPixel, .sources = {0}};
}

/// Whether the switch is on after treading on it, stepping off, and doing both again.
std::vector<bool> tread_twice(Latch latch) {
    Rig rig({switch_at(200, latch)}, {{140, 0}});
    std::vector<bool> on;
    for (const Keys keys : {kRight, kLeft, kRight, kLeft}) {
        rig.play(10, {keys});
        on.push_back(rig.prop(0).on);
    }
    return on;
}

TEST(Switch, HoldsTogglesOrStaysOn) {
    EXPECT_EQ(tread_twice(Latch::hold), (std::vector{true, false, true, false}));
    EXPECT_EQ(tread_twice(Latch::toggle), (std::vector{true, true, false, false}));
    EXPECT_EQ(tread_twice(Latch::once), (std::vector{true, true, true, true}));
}

TEST(Switch, LingersForItsTime) {
    Prop plate = switch_at(200);
    plate.duration = 40;
    Rig rig({plate}, {{151, 0}});
    rig.play(1);
    EXPECT_EQ(rig.until([&] { return !rig.prop(0).on; }, {kLeft}), 40);
}

TEST(Switch, CountsCratesAndAllWhoAreStackedOnIt) {
    Prop plate = switch_at(200);
    plate.need = 3;
    Rig rig({plate, crate_at(200)}, {{200, 100}, {200, 150}});
    rig.play(1);
    EXPECT_EQ(rig.prop(0).count, 3);
    EXPECT_TRUE(rig.prop(0).on);
    rig.play(1, {0, kJump});
    EXPECT_EQ(rig.prop(0).count, 2);
    EXPECT_FALSE(rig.prop(0).on);
}

TEST(Switch, WithAnOwnerIgnoresTheOthers) {
    for (const int owner : {1, 2, 3}) {
        Prop plate = switch_at(200);
        plate.owner = owner;
        Rig rig({plate}, {{200, 0}, {500, 0}});
        rig.play(1);
        EXPECT_EQ(rig.prop(0).on, owner != 2) << "of two, the third is the first again";
    }
}

TEST(Wiring, CountsSignalsAndCanBeInverted) {
    const auto fan = [](int signals, bool inverted) {
        return Prop{.kind = Kind::fan, .sources = {0, 1}, .signals = signals, .inverted = inverted};
    };
    Rig rig({switch_at(200), switch_at(400), fan(1, false), fan(2, false), fan(2, true)}, {{200, 0}, {350, 0}});
    const auto working = [&] { return std::vector{rig.works(2), rig.works(3), rig.works(4)}; };
    EXPECT_EQ(working(), (std::vector{false, false, true}));
    rig.play(1);
    EXPECT_EQ(working(), (std::vector{true, false, true}));
    rig.play(1, {0, kRight});
    EXPECT_EQ(working(), (std::vector{true, true, false}));
}

/// Two coins within `steps` make a key appear where the second is.
Rig coin_race(int steps) {
    return {{coin_at(200),
             coin_at(500),
             {.kind = Kind::timer, .duration = steps, .sources = {0, 1}, .signals = 2},
             {.kind = Kind::key, .box = px(500, 0, 550, 50), .sources = {2}}},
            {{100, 0}}};
}

TEST(Timer, StaysOnIfAllItsCoinsComeInTime) {
    Rig rig = coin_race(100);
    EXPECT_EQ(rig.until([&] { return rig.prop(2).countdown == 100; }, {kRight}), 17);
    EXPECT_EQ(rig.until([&] { return rig.prop(2).on; }, {kRight}), 100);
    rig.play(300);
    EXPECT_TRUE(rig.prop(0).on && rig.prop(1).on && rig.prop(2).on);
    EXPECT_EQ(rig.prop(3).carrier, 1);
}

TEST(Timer, PutsItsCoinsBackIfOneIsLate) {
    Rig rig = coin_race(99);
    rig.play(17, {kRight});
    EXPECT_EQ(rig.until([&] { return !rig.prop(0).on; }, {kRight}), 99);
    rig.play(5, {kRight});
    EXPECT_EQ(rig.prop(2), (PropState{.countdown = 95, .count = 1})) << "the late one starts it afresh";
    EXPECT_EQ(rig.prop(3).carrier, 0);
}

TEST(Gate, BarsTheWayUntilItWithdraws) {
    Rig rig({switch_at(200), gate_at(600)}, {{150, 0}, {500, 0}});
    rig.play(50, {0, kRight});
    EXPECT_EQ(rig.at(2), Spot(550, 0));
    rig.play(11, {kRight});
    EXPECT_EQ(rig.box(1), px(600, 50, 650, 200));
    EXPECT_EQ(rig.until([&] { return rig.box(1).is_empty(); }, {0, kRight}), 30);
    EXPECT_EQ(rig.at(2), Spot(640, 0));
}

TEST(Gate, WaitsForWhoeverIsUnderIt) {
    Rig rig({switch_at(200), gate_at(600)}, {{200, 0}, {550, 0}});
    rig.play(50);
    rig.play(20, {kLeft, kRight});
    rig.play(100);
    EXPECT_EQ(rig.box(1), px(600, 50, 650, 200));
    EXPECT_EQ(rig.at(2), Spot(610, 0));
    rig.play(30, {0, kRight});
    EXPECT_EQ(rig.box(1), px(600, 0, 650, 200));
}

Prop bridge(const Box& box) {
    return {.kind = Kind::bridge, .box = box, .facing = Side::right, .speed = 6 * kPixel, .sources = {0}};
}

TEST(Bridge, SpansAPitWhileItWorksAndThenDropsWhoIsOnIt) {
    Rig rig({switch_at(200), bridge(px(600, -25, 900, 0))}, {{200, 0}, {500, 0}}, {px(0, -200, 600, 0)});
    EXPECT_TRUE(rig.box(1).is_empty());
    EXPECT_EQ(rig.until([&] { return rig.box(1) == px(600, -25, 900, 0); }), 51);
    rig.play(100, {0, kRight});
    EXPECT_EQ(rig.at(2), Spot(800, 0));
    EXPECT_EQ(rig.until([&] { return !rig[2].supported; }, {kLeft}), 34);
    EXPECT_EQ(rig.at(2).first, 800) << "it slides out from under the feet";
}

TEST(Bridge, ShovesAQueueAsFarAsAWallAndThenWaits) {
    Rig rig({switch_at(200), bridge(px(1700, 0, 2000, 25))}, {{200, 0}, {1750, 0}, {1820, 0}});
    rig.play(100);
    EXPECT_EQ(rig.box(1), px(1700, 0, 1898, 25));
    EXPECT_EQ(rig.at(2), Spot(1898, 0));
    EXPECT_EQ(rig.at(3), Spot(1948, 0));
}

TEST(Crate, SlidesAtHalfSpeedOnceEnoughPushInAQueueOrATower) {
    for (const Spot& helper : {Spot(400, 0), Spot(450, 50)}) {
        Rig rig({crate_at(500, 2)}, {{450, 0}, helper});
        rig.play(20, {kRight});
        EXPECT_EQ(rig.prop(0).count, 1);
        EXPECT_EQ(rig.corner(0), Spot(500, 0));
        rig.play(100, {kRight, kRight});
        EXPECT_EQ(rig.corner(0), Spot(650, 0));
        EXPECT_EQ(rig.at(1), Spot(600, 0));
    }
}

TEST(Crate, StandsStillBetweenTwoWhoPushAgainstEachOther) {
    Rig rig({crate_at(500)}, {{450, 0}, {600, 0}});
    rig.play(20, {kRight, kLeft});
    EXPECT_EQ(rig.corner(0), Spot(500, 0));
}

TEST(Crate, WithAnOwnerMovesOnlyForThatOneAndCarriesItsRider) {
    Rig rig({crate_at(500, 1, 2)}, {{450, 0}, {600, 0}, {525, 100}});
    rig.play(20, {kRight});
    EXPECT_EQ(rig.corner(0), Spot(500, 0));
    rig.play(20, {kLeft, kLeft});
    EXPECT_EQ(rig.corner(0), Spot(470, 0));
    EXPECT_EQ(rig.at(3), Spot(495, 100));
}

TEST(Crate, LandsOnAHeadAndIsCarried) {
    Rig rig({{.kind = Kind::crate, .box = px(500, 80, 550, 130)}}, {{500, 0}});
    rig.play(50);
    rig.play(10, {kRight});
    EXPECT_EQ(rig.corner(0), Spot(530, 50));
    rig.remove(1);
    rig.play(50);
    EXPECT_EQ(rig.corner(0), Spot(530, 0));
}

TEST(Crate, ReturnsFromAPitOnceItsPlaceIsFree) {
    Rig rig({crate_at(500)}, {{450, 0}}, {px(0, -200, 600, 0)});
    rig.play(67, {kRight});
    rig.play(300);
    EXPECT_LT(rig.box(0).top, rig.level.view.bottom);
    EXPECT_EQ(rig.until([&] { return rig.corner(0) == Spot(500, 0); }, {kLeft}), 34);
}

/// Its top is level with the floor, and it rises by 200.
Prop lift(int need) {
    return {.kind = Kind::lift,
            .box = px(500, -25, 700, 0),
            .need = need,
            .travel_y = 200 * kPixel,
            .speed = 2 * kPixel,
            .duration = 30};
}

std::vector<Box> shaft() {
    return {px(0, -200, 500, 0), px(700, -200, 2000, 200)};
}

TEST(Lift, RisesWithEnoughRidersAndStaysUpUntilItIsEmpty) {
    Rig rig({lift(2)}, {{650, 0}, {470, 0}}, shaft());
    rig.play(50);
    EXPECT_EQ(rig.prop(0), PropState{.count = 1});
    rig.play(10, {0, kRight});
    EXPECT_EQ(rig.until([&] { return rig.at(1) == Spot(650, 200); }), 92);
    rig.play(30, {kRight});
    rig.play(200);
    EXPECT_EQ(rig.at(2), Spot(500, 200));
    rig.remove(2);
    EXPECT_EQ(rig.until([&] { return rig.prop(0).progress == 0; }), 30 + 100);
}

TEST(Lift, CountsACrateAndATowerAndStopsShortOfCrushingThem) {
    std::vector<Box> ground = shaft();
    ground.push_back(px(500, 250, 700, 300));
    Rig rig({lift(3), crate_at(600)}, {{500, 0}, {500, 50}}, ground);
    rig.play(200);
    EXPECT_EQ(rig.prop(0).count, 3);
    EXPECT_EQ(rig.at(2), Spot(500, 200));
    EXPECT_EQ(rig.corner(1), Spot(600, 150));
}

Prop ferry() {
    return {.kind = Kind::platform,
            .box = px(500, 100, 700, 125),
            .travel_x = 200 * kPixel,
            .travel_y = -100 * kPixel,
            .speed = 2 * kPixel,
            .duration = 30};
}

TEST(MovingPlatform, ShuttlesWithItsRidersAndRestsAtEachEnd) {
    Rig rig({ferry()}, {{550, 125}, {550, 175}});
    rig.play(100);
    EXPECT_EQ(rig.corner(0), Spot(700, 0));
    EXPECT_EQ(rig[1].y, rig.box(0).top);
    const Length boarded_at = rig[2].x - rig.box(0).left;
    EXPECT_EQ(rig.until([&] { return rig.corner(0) == Spot(500, 100); }), 30 + 100);
    EXPECT_EQ(rig[2].x - rig.box(0).left, boarded_at);
    EXPECT_EQ(rig.at(2).second, 175);
    rig.play(31);
    EXPECT_EQ(rig.corner(0), Spot(502, 99));
}

TEST(MovingPlatform, IfWiredStaysAtItsEndWhileItWorksAndOtherwiseAtHome) {
    Prop wired = ferry();
    wired.sources = {0};
    Rig rig({switch_at(200), wired}, {{151, 0}});
    rig.play(300);
    EXPECT_EQ(rig.corner(1), Spot(700, 0));
    rig.play(300, {kLeft});
    EXPECT_EQ(rig.corner(1), Spot(500, 100));
}

TEST(Ledge, IsJumpedUpThroughAndLeftWithDown) {
    for (const bool one_way : {true, false}) {
        Rig rig({{.kind = Kind::platform, .box = px(400, 60, 700, 75), .one_way = one_way}}, {{500, 0}});
        EXPECT_EQ(rig.apex(1, 120, {kJump}), one_way ? 88.4 : 10);
        EXPECT_EQ(rig.at(1), Spot(500, one_way ? 75 : 0));
        rig.play(60, {kDown});
        EXPECT_EQ(rig.at(1), Spot(500, 0));
    }
}

}  // namespace
}  // namespace piggyback::sim
