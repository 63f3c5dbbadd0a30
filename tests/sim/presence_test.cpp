#include <gtest/gtest.h>

#include "rig.hpp"

namespace piggyback::sim {
namespace {

Prop key_at(int x) {
    return {.kind = Kind::key, .box = px(x, 0, x + 50, 50)};
}

Prop door_at(int x) {
    return {.kind = Kind::door, .box = px(x, 0, x + 100, 100)};
}

Prop spikes_at(int x) {
    return {.kind = Kind::spikes, .box = px(x, 0, x + 50, 25)};
}

Prop beam_at(int x) {
    return {.kind = Kind::beam, .box = px(x, 0, x + 50, 50), .facing = Side::left};
}

TEST(Key, IsTakenAtATouchAndUsedUpAtTheDoor) {
    Rig rig({key_at(200), door_at(500)}, {{100, 0}, {900, 0}});
    EXPECT_EQ(rig.until([&] { return rig.prop(0).carrier == 1; }, {kRight}), 17);
    EXPECT_EQ(rig.until([&] { return rig.prop(1).on; }, {kRight}), 100);
    EXPECT_EQ(rig.prop(0), PropState{.on = true});
}

TEST(Key, IsHandedOnlyToAFriendWithinReach) {
    for (const int gap : {24, 25}) {
        Rig rig({key_at(100)}, {{100, 0}, {150 + gap, 0}});
        rig.play(1);
        rig.play(5, {kDown});
        EXPECT_EQ(rig.prop(0).carrier, gap == 24 ? 2 : 1);
    }
}

TEST(Key, IsHandedToTheFriendWhoIsFaced) {
    for (const Keys way : {kLeft, kRight}) {
        Rig rig({key_at(100)}, {{40, 0}, {100, 0}, {160, 0}});
        rig.play(1, {0, way});
        rig.play(5, {0, kDown});
        EXPECT_EQ(rig.prop(0).carrier, way == kLeft ? 1 : 3);
    }
}

TEST(Key, StaysWithItsHolderThroughAFall) {
    Rig rig({key_at(600), spikes_at(700)}, {{600, 0}, {900, 0}});
    rig.until([&] { return rig.is_out(1); }, {kRight});
    rig.play(kStepsOut);
    EXPECT_EQ(rig.at(1), Spot(0, 0));
    EXPECT_EQ(rig.prop(0).carrier, 1);
}

TEST(Key, OfALeaverGoesToTheNearestAndAtLastBackToItsPlace) {
    Rig rig({key_at(500)}, {{100, 0}, {500, 0}, {700, 0}});
    rig.play(1);
    rig.remove(2);
    EXPECT_EQ(rig.prop(0).carrier, 3);
    rig.remove(3);
    EXPECT_EQ(rig.prop(0).carrier, 1);
    rig.remove(1);
    EXPECT_EQ(rig.prop(0), PropState{});
}

TEST(Door, StaysShutUntilEveryKeyIsBrought) {
    Rig rig({key_at(500), key_at(700), door_at(500)}, {{500, 0}, {700, 0}});
    rig.play(10, {kUp});
    EXPECT_TRUE(rig.prop(0).on);
    EXPECT_EQ(rig[1].presence, Presence::here);
    EXPECT_EQ(rig.until([&] { return rig[1].presence == Presence::indoors; }, {kUp, kLeft}), 34);
}

TEST(Door, ClearsTheLevelWhenAllAreInsideAndStopsItsClock) {
    Rig rig({door_at(500)}, {{525, 0}, {300, 0}});
    EXPECT_EQ(rig.until([&] { return rig.world.cleared; }, {kUp, kUp | kRight}), 55);
    rig.play(10, {kDown});
    EXPECT_EQ(rig[1].presence, Presence::indoors);
    EXPECT_EQ(rig.world.clock, 55);
    EXPECT_EQ(rig.world.step, 65);
}

TEST(Door, LetsOneBackOutOnTopOfWhoeverStandsThere) {
    for (const Keys way_out : {kDown, kJump}) {
        Rig rig({door_at(500)}, {{525, 0}, {600, 0}});
        rig.play(25, {kUp, kLeft});
        ASSERT_EQ(rig[1].presence, Presence::indoors);
        EXPECT_EQ(rig.at(2), Spot(525, 0));
        rig.play(1, {way_out});
        EXPECT_EQ(rig[1].presence, Presence::here);
        EXPECT_EQ(rig.at(1), Spot(525, 50));
    }
}

TEST(Door, ClearsTheLevelWhenTheLastOneOutsideLeaves) {
    Rig rig({door_at(500)}, {{525, 0}, {100, 0}});
    rig.play(10, {kUp});
    EXPECT_FALSE(rig.world.cleared);
    rig.remove(2);
    rig.play(1);
    EXPECT_TRUE(rig.world.cleared);
}

TEST(Spikes, ForgiveAGrazeAndSendBackOnlyWhoTouchesThem) {
    Rig rig({spikes_at(700)}, {{656, 0}, {656, 50}});
    rig.play(10);
    EXPECT_FALSE(rig.is_out(1));
    rig.play(1, {kRight});
    EXPECT_TRUE(rig.is_out(1));
    EXPECT_FALSE(rig.is_out(2));
    EXPECT_EQ(rig[2].carrier, 0);
    EXPECT_EQ(rig.until([&] { return !rig.is_out(1); }), 90);
    EXPECT_EQ(rig.at(1), Spot(0, 0));
}

TEST(Spikes, InTurnsHarmOnlyWhileTheyAreOn) {
    Prop spikes = spikes_at(700);
    spikes.time_on = 30;
    spikes.time_off = 70;
    spikes.phase = 40;
    Rig rig({spikes}, {{700, 0}});
    EXPECT_EQ(steps_to_turn(spikes, 0), 60);
    EXPECT_EQ(rig.until([&] { return rig.is_out(1); }), 60);
    EXPECT_EQ(steps_to_turn(spikes, rig.world.clock), 30);
}

TEST(Pit, TakesWhoeverIsWhollyBelowTheLevel) {
    Rig rig({door_at(300)}, {{700, 0}, {0, 0}}, {px(0, -200, 600, 0)});
    EXPECT_EQ(rig.until([&] { return rig.is_out(1); }), 88);
    rig.play(kStepsOut);
    EXPECT_EQ(rig.at(1), Spot(60, 0)) << "beside the one who is in the way";
}

TEST(Checkpoint, CountsOnlyForWhoTouchedIt) {
    Rig rig({flag_at(600), spikes_at(800)}, {{600, 0}, {900, 0}});
    rig.until([&] { return rig.is_out(1) && rig.is_out(2); }, {kRight, kLeft});
    rig.play(kStepsOut);
    EXPECT_EQ(rig.at(1), Spot(600, 0));
    EXPECT_EQ(rig.at(2), Spot(0, 0));
}

/// Green for 100 steps, and then red for 200.
Prop red_light() {
    return {.kind = Kind::light, .box = px(500, 0, 2000, 500), .time_on = 200, .time_off = 100, .phase = 200};
}

TEST(RedLight, GivesAMomentToStopAndSparesWhoStandsStillOrIsOutside) {
    Rig rig({red_light()}, {{600, 0}, {1800, 0}, {400, 0}});
    EXPECT_EQ(rig.until([&] { return rig.is_out(1); }, {kRight, 0, kLeft}), 134);
    EXPECT_FALSE(rig.is_out(2));
    EXPECT_FALSE(rig.is_out(3));
    rig.play(1, {0, kJump});
    EXPECT_TRUE(rig.is_out(2));
}

TEST(RedLight, SparesWhoIsCarried) {
    Rig rig({red_light()}, {{600, 0}, {600, 50}});
    EXPECT_EQ(rig.until([&] { return rig.is_out(1); }, {kRight}), 134);
    rig.play(50);
    EXPECT_FALSE(rig.is_out(2));
    EXPECT_EQ(rig.at(2), Spot(999, 0));
}

TEST(Beam, StrikesTheNearestPlayerAndThenTheNext) {
    Rig rig({beam_at(1000)}, {{500, 0}, {700, 0}});
    EXPECT_EQ(ray_of(rig.world, rig.level, 0), px(750, 20, 1000, 30));
    rig.play(1);
    EXPECT_TRUE(rig.is_out(2));
    EXPECT_FALSE(rig.is_out(1));
    rig.play(1);
    EXPECT_TRUE(rig.is_out(1));
    EXPECT_EQ(ray_of(rig.world, rig.level, 0), px(0, 20, 1000, 30));
}

TEST(Beam, IsStoppedByAWallOrACrateButNotByALedge) {
    const Box place = px(800, 0, 850, 50);
    for (const Prop& cover : {Prop{.kind = Kind::block, .box = place}, Prop{.kind = Kind::crate, .box = place},
                              Prop{.kind = Kind::platform, .box = place, .one_way = true}}) {
        Rig rig({beam_at(1000), cover}, {{500, 0}});
        rig.play(5);
        EXPECT_EQ(rig.is_out(1), cover.one_way);
    }
}

TEST(Shield, CoversItsHolderAndThoseBehindUntilItIsHandedBack) {
    Rig rig({beam_at(1000), {.kind = Kind::shield, .box = px(700, 0, 750, 50)}}, {{640, 0}, {700, 0}});
    rig.play(50);
    EXPECT_FALSE(rig.is_out(1) || rig.is_out(2));
    rig.play(50, {0, kDown});
    EXPECT_EQ(rig.prop(1).carrier, 1);
    EXPECT_FALSE(rig.is_out(1));
    EXPECT_TRUE(rig.is_out(2));
}

}  // namespace
}  // namespace piggyback::sim
