// The props that change a player.
#include "piggyback/sim/detail/legs.hpp"
#include "piggyback/sim/detail/shared_keys.hpp"
#include "piggyback/sim/detail/truffle.hpp"
#include "prop_room.hpp"

namespace piggyback::content {
namespace {

using sim::kDown, sim::kJump, sim::kLeft, sim::kRight, sim::kUp;

TEST(Toss, ThrowsAPileAsHighAndAsFarAsItSaysWhateverItsKeys) {
    PropRoom room({{"toss", kWholeRoom, {{"height", "3"}, {"reach", "10"}}}}, {{2, 0}, {2, 1}, {2, 2}});
    room.play(1, {kDown});
    EXPECT_NEAR(room.highest(2, 70, {0, kLeft}), 4, 0.1);
    room.until([&] { return room.y(2) <= 1; }, {0, kLeft});
    EXPECT_NEAR(room.x(2), 12, 0.2);
    EXPECT_EQ(room[3].carrier, 2);
    room.until([&] { return room[2].supported; });
    EXPECT_EQ(room.effects(2), sim::Effects{});
}

TEST(Toss, GoesStraightUpWithUpAndTakesCratesToo) {
    PropRoom room({{"toss", kWholeRoom, {{"height", "3"}, {"reach", "6"}}}, {"crate", {9, 7, 1, 1}}},
                  {{2, 0}, {2, 1}, {9.5, 0}});
    room.play(1, {kUp, 0, kDown});
    EXPECT_NEAR(room.highest(2, 300), 7, 0.2);
    EXPECT_EQ(room[2].carrier, 1);
    EXPECT_NEAR(room.prop_x(2), 16, 0.3);
    EXPECT_EQ(room.prop(2).progress, 0);
}

TEST(Toss, PutsOutWhoeverIsNotCaught) {
    for (const double catcher : {12.0, 16.0}) {
        PropRoom room({{"toss", kWholeRoom, {{"reach", "10"}, {"catch", "true"}}}}, {{2, 0}, {2, 1}, {catcher, 0}});
        room.play(1, {kDown});
        room.until([&] { return !room.effects(2).thrown; });
        EXPECT_EQ(room.is_out(2), catcher != 12);
    }
}

TEST(Toss, GivesBackTheKeysOfSomeoneWhoEndsUpOnASpringByAWall) {
    PropRoom room({{"toss", kWholeRoom}, {"spring", {19, 8, 1, 1}}}, {{14, 0}, {14, 1}});
    room.play(1, {kDown});
    EXPECT_LT(room.until([&] { return room[2].supported; }, {0, kLeft}), 400);
}

TEST(Effects, OutlastALostConnection) {
    PropRoom room({{"flip", {4, 7, 2, 2}}, {"potion", {4, 7, 2, 2}}, {"block", {0, 0, 12, 1}}}, {{5, 0}, {1, 0}});
    room.play(200);
    const sim::Player before = room[1];
    sim::drop_out(room.world, room.level, 1);
    sim::come_back(room.world, room.level, 1);
    room.play(20);
    EXPECT_EQ(room.effects(1), (sim::Effects{.size = sim::Size::large, .flipped = true}));
    EXPECT_EQ(room[1].box(), before.box());
}

TEST(Potion, MakesRoomForALargeOneWhoPushesLikeThree) {
    PropRoom room({{"potion", {3, 8, 1, 1}, {{"most", "1"}}}, {"crate", {8, 7, 2, 2}, {{"need", "3"}}}},
                  {{2, 0}, {2, 1}});
    room.until([&] { return room.effects(1).size == sim::Size::large; }, {kRight});
    EXPECT_DOUBLE_EQ(room.y(2), 1.68);
    room.play(200, {kRight});
    EXPECT_GT(room.prop_x(2), 11);
    room.until([&] { return room.x(2) < 2; }, {0, kLeft});
    EXPECT_EQ(room.effects(2).size, sim::Size::usual) << "only one at a time";
}

TEST(Potion, WaitsUnderALowCeilingAndALittleOneWeighsNothing) {
    PropRoom room({{"potion", {3, 8, 1, 1}, {{"size", "little"}}},
                   {"block", {5, 7, 8, 1}, {{"grow_down", "0.3"}}},
                   {"potion", {8, 8, 1, 1}},
                   {"switch", {14, 8, 1, 1}, {{"target", "2"}}}},
                  {{2, 0}, {1, 0}});
    room.until([&] { return room.x(1) > 14.5; }, {kRight, 0});
    EXPECT_EQ(room.effects(1).size, sim::Size::little);
    EXPECT_FALSE(room.prop(4).on);
}

TEST(Ice, SlidesAPlayerUntilAFriendTakesOverOrDigsIn) {
    for (const sim::Keys friends_keys : {sim::Keys{0}, kDown}) {
        PropRoom room({{"ice", {0, 8, 15, 1}}}, {{2, 1}, {8, 1}});
        EXPECT_EQ(room.highest(1, 20, {kJump}), 1);
        room.play(1, {kRight});
        room.until([&] { return room.effects(1).glide == 0; }, {kLeft, friends_keys});
        EXPECT_EQ(room.x(1), 7);
        room.play(300);
        EXPECT_EQ(room.x(2) > 16, friends_keys == 0);
        EXPECT_EQ(room.effects(2).glide, 0);
    }
}

TEST(Ice, StopsTwoWhoMeetHeadOnWhateverTheGapThoughTheirKeysStayDown) {
    for (int pixels = 0; pixels < 9; ++pixels) {
        PropRoom room({{"ice", {0, 8, 15, 1}}}, {{2, 1}, {8 + pixels / 50.0, 1}});
        room.play(200, {kRight, kLeft});
        room.play(100, {kRight});
        EXPECT_NEAR(room.x(1), 4.5, 0.2) << pixels;
        EXPECT_DOUBLE_EQ(room.x(2), room.x(1) + 1) << pixels;
    }
}

TEST(Stone, HangsInTheAirUntilAFriendHasTouchedIt) {
    PropRoom room({{"stone", kWholeRoom}}, {{5, 0}, {2, 0}});
    room.play(15, {kJump});
    room.play(1, {kDown});
    const double height = room.y(1);
    room.play(50, {kJump | kRight});
    EXPECT_GT(height, 0.8);
    EXPECT_EQ(sim::Spot(room.x(1), room.y(1)), sim::Spot(5, height));
    room.until([&] { return room.effects(1).stone == sim::Stone::woken; }, {0, kRight});
    room.play(100);
    EXPECT_NEAR(room.highest(1, 60, {kJump}), height + 1.77, 0.02);
}

TEST(Stone, IsASafeStepAndCrumblesWhenNobodyIsLeftToWakeIt) {
    PropRoom room({{"stone", kWholeRoom}, {"beam", {17, 8, 1, 1}, {{"on", "5"}, {"off", "1"}, {"phase", "5"}}}},
                  {{9, 0}, {2, 0}});
    room.play(300, {kDown});
    EXPECT_FALSE(room.is_out(1) || room.is_out(2));
    EXPECT_EQ(room.until([&] { return room.is_out(1); }, {0, kDown}), 120);
}

TEST(Jinx, GivesEachPigletTheKeysThatItsRuleSays) {
    const std::map<std::string, std::array<sim::Keys, 3>> obeyed{
        {"swap", {kLeft | kJump, kRight, kRight | kJump}},
        {"lend_jump", {kRight | kJump, kLeft, kRight | kJump}},
        {"all_jump", {kRight | kJump, kLeft | kJump, kRight | kJump}},
        {"split_jump", {kRight, kJump, kRight}},
        {"split_ways", {kRight | kJump, kLeft | kJump, kRight}}};
    for (const auto& [rule, keys] : obeyed) {
        PropRoom room({{"jinx", kWholeRoom, {{"rule", rule}}}}, {{2, 0}, {6, 0}, {10, 0}});
        room.play(1, {kRight | kJump, kLeft | kJump, kRight});
        EXPECT_EQ((std::array{room[1].held, room[2].held, room[3].held}), keys) << rule;
        EXPECT_EQ(room[2].keys_down(), kLeft | kJump) << rule;
        const sim::Inputs wanted{0, keys[0], keys[1], keys[2]};
        EXPECT_EQ(sim::obeyed_keys(room.world, sim::keys_to_hold(room.world, wanted)), wanted) << rule;
    }
}

TEST(Flip, PutsAPlayerOnTheCeilingWhereItJumpsDownward) {
    PropRoom room({{"flip", {4, 7, 2, 2}}, {"block", {0, 0, 12, 1}}}, {{5, 0}, {1, 0}});
    room.play(200);
    EXPECT_EQ(room.y(1), 7);
    room.play(52, {kJump});
    EXPECT_NEAR(room.y(1), 7 - 1.77, 0.02);
    EXPECT_LT(room.until([&] { return room.is_out(1); }, {kRight}), 300);
}

TEST(Flip, LetsTwoWalkOnAirFootToFoot) {
    PropRoom room({{"flip", {4, 8, 2, 1}, {{"most", "1"}}}}, {{5, 0}, {5, 6}});
    room.play(100);
    const double height = room.y(2);
    EXPECT_EQ(room.y(1), height - 1);
    room.play(100, {kRight, kRight});
    EXPECT_EQ(sim::Spot(room.x(2), room.y(2)), sim::Spot(11, height));
    room.play(60, {kRight});
    EXPECT_LT(room.y(2), height - 0.5);
    EXPECT_GT(room.y(1), height - 0.5);
}

TEST(Flip, MakesABalloonOfAFriendOnARope) {
    PropRoom room({{"flip", {4, 8, 2, 1}, {{"most", "1"}}}, {"rope", kWholeRoom}, {"block", {0, 0, 12, 1}}},
                  {{5, 0}, {7, 0}});
    room.play(200);
    EXPECT_NEAR(room.y(1), 3, 0.8) << "who stands holds it down";
    room.play(300, {0, kJump});
    EXPECT_EQ(room.y(1), 7);
    EXPECT_NEAR(room.y(2), 4, 0.8);
}

TEST(Dark, TakesWhoeverStaysOutOfTheLight) {
    PropRoom room({{"dark", kWholeRoom},
                   {"lantern", {2, 8, 1, 1}},
                   {"glimmer", {10, 6, 2, 1}},
                   {"glimmer", {3, 6, 2, 1}, {{"shy", "true"}}}},
                  {{2.5, 0}, {5, 0}, {9, 0}});
    EXPECT_EQ(room.until([&] { return room.is_out(3); }), 148);
    EXPECT_FALSE(room.is_out(2));
    EXPECT_TRUE(room.box(3).is_empty() && room.box(4).is_empty());
    room.play(120, {kRight, kRight});
    EXPECT_FALSE(room.box(3).is_empty() || room.box(4).is_empty());
}

TEST(Truffle, StaysFoundWhenALegIsTriedAgain) {
    PropRoom room({{"truffle", {5, 8, 1, 1}}}, {{3, 0}, {1, 0}});
    EXPECT_FALSE(sim::has_truffle(room.world, room.level));
    room.play(50, {kRight});
    sim::start_leg(room.world, room.level, 0);
    EXPECT_TRUE(sim::has_truffle(room.world, room.level));
}

}  // namespace
}  // namespace piggyback::content
