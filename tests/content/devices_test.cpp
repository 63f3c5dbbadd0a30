// The props that a party works together.
#include "prop_room.hpp"

namespace piggyback::content {
namespace {

using sim::kDown, sim::kJump, sim::kLeft, sim::kRight, sim::kUp;

TEST(Pan, SinksByTheDifferenceAndSignalsABalance) {
    const std::vector<Draft::Thing> scales{{"pan", {2, 4, 3, 1}, {{"target", "2"}, {"need", "2"}}},
                                           {"pan", {9, 4, 3, 1}}};
    PropRoom uneven(scales, {{3, 5}, {3, 6}, {4, 5}, {10, 5}});
    uneven.play(200);
    EXPECT_EQ(sim::Spot(uneven.y(1), uneven.y(4)), sim::Spot(3, 7));
    EXPECT_FALSE(uneven.prop(1).on);
    PropRoom even(scales, {{3, 5}, {10, 5}});
    even.play(5);
    EXPECT_TRUE(even.prop(1).on);
}

TEST(Seesaw, FlingsHigherForALongerFallAndMoreWeight) {
    const auto fling = [](const std::vector<sim::Spot>& spots) {
        PropRoom room({{"seesaw", {2, 7, 3, 1}}, {"seesaw", {9, 7, 3, 1}}}, spots);
        return room.highest(1, 200) - 2;
    };
    EXPECT_NEAR(fling({{3, 2}, {10, 4.4}}), 2 + 1 - 0.4, 0.3);
    EXPECT_NEAR(fling({{3, 2}, {10, 6.4}}), 4 + 1 - 0.4, 0.3);
    EXPECT_NEAR(fling({{3, 2}, {10, 4.4}, {10, 5.4}}), 2 * 2 + 1 - 0.4, 0.4);
}

PropRoom crewed(const std::string& kind, std::vector<Draft::Thing> more = {}) {
    more.insert(more.begin(), {kind, {3, 7, 3, 2}, {{"need", "n"}}});
    PropRoom room(more, {{2.5, 0}, {6.5, 0}});
    room.play(20, {kUp | kRight});
    EXPECT_EQ(room.prop_x(1), 4.5) << "it waits for all";
    room.play(1, {0, kUp});
    return room;
}

TEST(Wagon, GoesByTheSumOfTheKeysAndJumpsWhenAllHeave) {
    PropRoom room = crewed("wagon");
    room.play(40, {kRight, kLeft});
    room.play(40, {kRight});
    room.play(40, {kRight, kRight});
    EXPECT_EQ(room.prop_x(1), 4.5 + 0 + 1 + 2);
    EXPECT_EQ(room.highest(1, 90, {kJump}), 0);
    EXPECT_EQ(room.highest(1, 50, {0, kJump}), 0) << "the first press was too long ago";
    EXPECT_NEAR(room.highest(1, 200, {kJump}), 3, 0.1);
    room.play(2, {kDown});
    EXPECT_EQ(room[1].presence, sim::Presence::here);
    EXPECT_EQ(room.y(1), 2);
}

TEST(Wagon, TakesNewcomersAboardAndIsWreckedWithAllOfThem) {
    PropRoom room = crewed("airship", {{"spikes", {3, 0, 3, 1}}, {"key", {4, 3, 1, 1}}});
    room.add(3);
    sim::drop_out(room.world, room.level, 2);
    sim::come_back(room.world, room.level, 2);
    room.until([&] { return room.is_out(1); }, {kUp, kUp, kUp});
    EXPECT_TRUE(room.is_out(2) && room.is_out(3));
    EXPECT_EQ(room.prop(3).carrier, 1);
    EXPECT_EQ(room.prop(1), sim::PropState{});
}

TEST(Wagon, WaitsInTheAirForALostCrewButComesDownIfTheyLeave) {
    PropRoom room = crewed("airship");
    room.play(100, {kUp, kUp});
    const double height = room.prop_y(1);
    for (const sim::PlayerId id : {1, 2}) sim::drop_out(room.world, room.level, id);
    room.add(3);
    room.play(100);
    sim::come_back(room.world, room.level, 1);
    room.play(2);
    EXPECT_EQ(room.y(1), height);
    for (const sim::PlayerId id : {1, 2}) room.remove(id);
    room.play(200);
    EXPECT_LE(room.prop_y(1), 1);
}

TEST(Egg, GoesFromHeadToHeadIntoItsNest) {
    PropRoom room({{"egg", {3, 7, 1, 1}, {{"need", "2"}}}, {"nest", {11, 8, 2, 1}, {{"target", "2"}}}},
                  {{3, 0.2}, {7, 0}});
    EXPECT_LT(room.until([&] { return room.prop(2).on; }), 600);
}

TEST(Egg, BreaksIfTheSameHeadIsUnderItAgainAndThenIsBack) {
    PropRoom room({{"egg", {3, 7, 1, 1}}}, {{3.5, 0.2}, {9, 0}});
    EXPECT_LT(room.until([&] { return room.prop(1).count == 0; }), 300);
    EXPECT_LT(room.prop_y(1), 0.1);
    EXPECT_EQ(room.until([&] { return room.prop(1) == sim::PropState{}; }), 70);
}

TEST(Belt, CarriesAndIsPressedByThoseWhoRunAgainstIt) {
    PropRoom room({{"belt", {0, 8, 15, 1}, {{"speed", "6"}, {"target", "2"}}}}, {{2, 1}, {5, 1}});
    const double start = room.x(1);
    room.play(50, {kLeft});
    EXPECT_EQ(room.x(1), start);
    EXPECT_NEAR(room.x(2), start + 6, 0.01);
    EXPECT_TRUE(room.prop(1).on);
    room.play(1);
    EXPECT_FALSE(room.prop(1).on);
}

TEST(Snowball, StartsBehindTheLeaderAndSendsEveryoneBackForOneWhoIsCaught) {
    const std::vector<Draft::Thing> chase{{"snowball", {0, 6, 3, 3}, {{"travel_x", "12"}, {"range", "5"}}}};
    PropRoom room(chase, {{6, 0}, {4.5, 0}});
    room.play(100);
    EXPECT_EQ(room.prop(1).progress, 0);
    room.until([&] { return room.is_out(2); }, {kRight});
    EXPECT_TRUE(room.is_out(1));
    EXPECT_EQ(room.prop(1), sim::PropState{});
    PropRoom escape(chase, {{6, 0}, {4.5, 0}});
    EXPECT_LT(escape.until([&] { return escape.prop(1).on; }, {kRight, kRight}), 400);
}

}  // namespace
}  // namespace piggyback::content
