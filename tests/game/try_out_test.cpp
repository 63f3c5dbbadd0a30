#include "workshop/try_out.hpp"

#include "building.hpp"
#include "workshop/reach.hpp"

namespace piggyback::game {
namespace {

using testing::ElementsAre;

TEST(JumpArc, IsAsHighAndAsLongAsAJump) {
    const std::vector<Vec2> path = jump_path();
    EXPECT_NEAR(std::ranges::min(path, {}, &Vec2::y).y, -88.4, 0.1);
    EXPECT_NEAR(std::ranges::find_if(path, [](Vec2 point) { return point.y > 0; })->x, 312, 3);
}

class Trying : public Building {
protected:
    Trying() { try_out.set_level(shown.build_now(), 3); }

    static sim::Box feet_at(double x, double y) {
        const auto length = [](double tiles) { return static_cast<sim::Length>(tiles * sim::kBodySize); };
        return {length(x), length(y - 18), length(x + 1), length(y - 17)};
    }

    const sim::Player& piglet(sim::PlayerId id) const { return *try_out.world().find(id); }

    TryOut try_out;
};

TEST_F(Trying, DropsInAtOnceWithStandInsWhoGiveWayToFriends) {
    try_out.drop_in(1, feet_at(20, 8));
    EXPECT_EQ(piglet(1).box(), feet_at(20, 8));
    EXPECT_THAT(try_out.view().bodies, testing::SizeIs(3));
    try_out.follow({.id = 2, .x = feet_at(25, 3).left, .y = feet_at(25, 3).bottom});
    EXPECT_THAT(try_out.view().bodies, testing::SizeIs(3));
    EXPECT_EQ(piglet(2).box(), feet_at(25, 3));
    try_out.take_out(1);
    EXPECT_THAT(try_out.view().bodies, ElementsAre(testing::Field(&client::Character::id, 2)));
}

TEST_F(Trying, ATapBetweenTwoStepsJumpsAndPaintingElsewhereDoesNotDisturbIt) {
    try_out.drop_in(1, feet_at(20, 3));
    try_out.advance(0.1);
    for (const sim::Keys keys : {sim::kJump, sim::Keys{}}) try_out.steer(1, keys, false);
    try_out.advance(0.05);
    const sim::Player in_the_air = piglet(1);
    EXPECT_GT(in_the_air.vy, 0);
    shared.edit({edit::Paint{5, 10, 3, edit::kGround}});
    try_out.set_level(shown.build_now(), 3);
    EXPECT_EQ(piglet(1), in_the_air);

    shared.edit({edit::Paint{15, 3, 10, edit::kGround}, edit::Resize{40, 22}});
    try_out.set_level(shown.build_now(), 3);
    try_out.advance(0.5);
    EXPECT_EQ(piglet(1).box(), feet_at(20, 4 - 4)) << "on top of the new ground, under a higher sky";
}

TEST_F(Trying, SwapGoesRoundTheStandIns) {
    try_out.drop_in(1, std::nullopt);
    std::vector<sim::PlayerId> steered;
    for (int turn = 0; turn < 3; ++turn) {
        try_out.swap(1);
        steered.push_back(try_out.steered_by(1)->id);
    }
    EXPECT_THAT(steered, ElementsAre(64, 63, 1));
}

}  // namespace
}  // namespace piggyback::game
