#include <gtest/gtest.h>

#include "rig.hpp"

namespace piggyback::sim {
namespace {

Prop rope() {
    return {.kind = Kind::rope, .box = px(0, -200, 1500, 1000), .rope_length = 150 * kPixel};
}

std::vector<Box> cliff() {
    return {px(0, -200, 600, 400)};
}

TEST(Rope, TiesThoseWhoComeCloseInsideItIntoOneChain) {
    Rig rig({rope()}, {{100, 0}, {200, 0}, {500, 0}, {1600, 0}, {1700, 0}});
    rig.play(1);
    EXPECT_EQ(rig[1].tether, 2);
    EXPECT_EQ(rig.until([&] { return rig[2].tether == 3; }, {0, 0, kLeft}), 50);
    EXPECT_EQ(rig[3].tether, 0) << "no loop";
    EXPECT_EQ(rig[4].tether, 0);
    rig.remove(2);
    EXPECT_EQ(rig[1].tether, 0);
}

TEST(Rope, ComesUndoneAtTheEndOfItsZone) {
    Rig rig({rope()}, {{1300, 0}, {1400, 0}});
    rig.play(1);
    EXPECT_EQ(rig.until([&] { return rig[1].tether == 0; }, {kRight, kRight}), 25);
}

TEST(Rope, HoldsWhoHangsAndIsHauledByWalkingAway) {
    Rig rig({rope()}, {{550, 400}, {600, 400}}, cliff());
    rig.play(300);
    EXPECT_EQ(rig.at(1), Spot(550, 400)) << "who stands is not dragged";
    EXPECT_FALSE(rig[2].supported);
    EXPECT_EQ(rig.at(2).first, 600);
    EXPECT_NEAR(rig.at(2).second, 258.6, 2) << "150 away, less the pull up the wall";
    EXPECT_EQ(rig.until([&] { return rig[2].supported; }, {kLeft}), 40);
    EXPECT_EQ(rig.at(2).second, 400);
}

TEST(Rope, HoldsAWholeChainUntilItsAnchorLeaves) {
    Rig rig({rope()}, {{550, 400}, {600, 400}, {660, 400}}, cliff());
    rig.play(1000);
    EXPECT_EQ(rig.at(1), Spot(550, 400));
    EXPECT_NEAR(rig.at(2).second - rig.at(3).second, 150, 3);
    rig.remove(1);
    EXPECT_LT(rig.until([&] { return rig.is_out(2); }), 200);
}

Prop spring() {
    return {.kind = Kind::spring, .box = px(500, 0, 550, 25), .speed = 6 * kPixel};
}

TEST(Spring, ThrowsATowerToTheSameHeightWhateverIsHeld) {
    for (const Keys keys : {Keys{0}, kJump}) {
        Rig rig({spring()}, {{450, 0}, {450, 50}});
        rig.play(2);
        rig.play(1, {kRight});
        rig.play(1);
        EXPECT_EQ(rig.apex(2, 150, {keys}), 50 + 273) << "6 + 5.93 + ... + 0.07";
        EXPECT_EQ(rig[2].y - rig[1].y, kBodySize);
    }
}

TEST(Spring, ThrowsACrateButOnlyWhileItWorks) {
    for (const bool broken : {false, true}) {
        Prop pad = spring();
        pad.inverted = broken;
        Rig rig({pad, {.kind = Kind::crate, .box = px(500, 0, 550, 50)}}, {});
        rig.play(90);
        EXPECT_EQ(rig.corner(1), Spot(500, broken ? 0 : 273));
    }
}

Prop fan(Side facing, int speed) {
    return {.kind = Kind::fan, .box = px(200, 0, 1500, 400), .facing = facing, .speed = speed * kPixel};
}

TEST(Fan, CarriesOneUpToHoverAtItsTop) {
    Rig rig({fan(Side::up, 2)}, {{500, 0}, {100, 0}});
    rig.play(600);
    EXPECT_NEAR(rig.at(1).second, 375, 35);
    EXPECT_EQ(rig.at(2), Spot(100, 0));
}

TEST(Fan, BlowingDownShortensAJump) {
    Rig rig({fan(Side::down, 2)}, {{500, 0}});
    rig.play(1);
    EXPECT_NEAR(rig.apex(1, 100, {kJump}), 24, 1);
}

TEST(Fan, AddsItsSpeedToWalkingAndBlowsATowerAsOne) {
    Rig rig({fan(Side::left, 2)}, {{1000, 0}, {1000, 50}});
    rig.play(50, {kRight});
    const double rider = rig.at(2).first;
    EXPECT_EQ(rig.at(1), Spot(1050, 0));
    rig.play(50);
    EXPECT_EQ(rig.at(1), Spot(950, 0));
    EXPECT_EQ(rig.at(2), Spot(rider - 100, 50));
}

TEST(Fan, LeavesStillAirJustBehindAWallOrACrate) {
    for (const Kind cover : {Kind::block, Kind::crate}) {
        for (const Side way : {Side::left, Side::right}) {
            const double near = way == Side::left ? 888 : 1112;
            const double onward = way == Side::left ? -1 : 1;
            const std::vector props{fan(way, 2), Prop{.kind = cover, .box = px(1000, 0, 1050, 50)}};
            Rig sheltered(props, {{near, 0}});
            Rig exposed(props, {{near + onward, 0}});
            sheltered.play(10);
            exposed.play(10);
            EXPECT_EQ(sheltered.at(1), Spot(near, 0));
            EXPECT_EQ(exposed.at(1), Spot(near + 21 * onward, 0));
        }
    }
}

TEST(Fan, LeavesStillAirBehindAFriend) {
    Rig rig({fan(Side::left, 2)}, {{1000, 0}, {940, 0}});
    rig.play(10, {kRight, kRight});
    EXPECT_EQ(rig.at(1), Spot(1010, 0));
    EXPECT_EQ(rig.at(2), Spot(960, 0)) << "it has caught up";
}

Prop ladder() {
    return {.kind = Kind::ladder, .box = px(500, 0, 550, 300)};
}

TEST(Ladder, IsClimbedHungOnStoodOnAndClimbedDown) {
    Rig rig({ladder()}, {{500, 0}});
    rig.play(50, {kUp});
    rig.play(50);
    EXPECT_EQ(rig.at(1), Spot(500, 100));
    rig.play(150, {kUp});
    EXPECT_EQ(rig.at(1), Spot(500, 300));
    EXPECT_TRUE(rig[1].supported);
    EXPECT_EQ(rig.until([&] { return rig[1].y == 0; }, {kDown}), 150);
}

TEST(Ladder, IsLeftByJumpingOrByWalkingOff) {
    Rig rig({ladder()}, {{500, 0}});
    rig.play(50, {kUp});
    EXPECT_EQ(Rig(rig).apex(1, 100, {kJump}), 188.4);
    rig.play(100, {kRight});
    EXPECT_EQ(rig.at(1), Spot(800, 0));
}

TEST(Ladder, IfWiredIsThereOnlyWhileItWorks) {
    Prop wired = ladder();
    wired.sources = {0};
    Rig rig({{.kind = Kind::plate, .box = px(200, 0, 250, 10)}, wired}, {{500, 0}, {150, 0}});
    EXPECT_EQ(rig.apex(1, 20, {kUp}), 0);
    rig.play(1, {0, kRight});
    EXPECT_EQ(rig.apex(1, 20, {kUp}), 40);
    rig.play(60, {kUp, kLeft});
    EXPECT_EQ(rig.at(1), Spot(500, 0));
}

TEST(Pool, HoldsOneAfloatToMoveFourWays) {
    Rig rig({{.kind = Kind::pool, .box = px(200, 0, 800, 600)}}, {{500, 300}});
    rig.play(50);
    EXPECT_EQ(rig.at(1), Spot(500, 300));
    rig.play(10, {kUp | kRight});
    EXPECT_EQ(rig.at(1), Spot(530, 330));
    rig.play(20, {kDown | kLeft});
    EXPECT_EQ(rig.at(1), Spot(470, 270));
    rig.play(10, {kJump});
    EXPECT_EQ(rig.at(1), Spot(470, 300));
    rig.play(250, {kRight});
    EXPECT_EQ(rig.at(1), Spot(1220, 0));
}

}  // namespace
}  // namespace piggyback::sim
