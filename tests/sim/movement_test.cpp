#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {
namespace {

Box block(int left, int bottom, int right, int top) {
    return {left * kPixel, bottom * kPixel, right * kPixel, top * kPixel};
}

struct Yard {
    Level level = playground();
    World world;
    Inputs keys{};

    /// Adds to the playground's floor and walls.
    void build(std::vector<Box> solids) {
        playground().ground.each_near(level.view, [&](const Box& solid) { solids.push_back(solid); });
        level.ground = Ground(solids);
    }
    /// Ids count from 1.
    void add(int x, int y) {
        world.players.push_back(
            {.id = static_cast<PlayerId>(world.players.size() + 1), .x = x * kPixel, .y = y * kPixel});
    }
    void add_tower(int x, int height) {
        for (int i = 0; i < height; ++i) add(x, i * kBodyPixels);
        run(1);
    }
    void run(int steps) {
        for (int i = 0; i < steps; ++i) step(world, level, keys);
    }
    Player& operator[](PlayerId id) { return world.players.at(id - 1); }
    double x(PlayerId id) { return to_pixels((*this)[id].x); }
    double y(PlayerId id) { return to_pixels((*this)[id].y); }
};

TEST(Walking, Is300PixelsASecondAndEndsAtTheWalls) {
    Yard yard;
    yard.add_tower(500, 1);
    yard.keys[1] = kRight;
    yard.run(100);
    EXPECT_EQ(yard.x(1), 800);
    yard.run(500);
    EXPECT_EQ(yard.x(1), 1230);
    yard.keys[1] = kLeft;
    yard.run(500);
    EXPECT_EQ(yard.x(1), 0);
    EXPECT_TRUE(yard[1].facing_left);
    yard.keys[1] = kLeft | kRight;
    yard.run(10);
    EXPECT_EQ(yard.x(1), 0);
}

TEST(Jump, FollowsTheFormulaAndDoesNotRepeatWhileHeld) {
    Yard yard;
    yard.add_tower(500, 1);
    yard.keys[1] = kJump;
    double y = 0;
    double vy = 10;
    double apex = 0;
    for (int tick = 1; tick <= 35; ++tick) {
        y = std::max(0.0, y + vy);
        vy -= 0.6;
        yard.run(3);
        EXPECT_NEAR(yard.y(1), y, 1e-9) << "tick " << tick;
        EXPECT_EQ(yard[1].supported, tick == 35);
        apex = std::max(apex, yard.y(1));
    }
    EXPECT_DOUBLE_EQ(apex, 88.4);
    yard.run(20);
    EXPECT_EQ(yard.y(1), 0);
}

TEST(Jump, GoesHigherTheLongerItIsHeld) {
    double lower = 0;
    for (const int held : {1, 10, 20, 40}) {
        Yard yard;
        yard.add_tower(500, 1);
        double apex = 0;
        for (int i = 0; i < 110; ++i) {
            yard.keys[1] = i < held ? kJump : 0;
            yard.run(1);
            apex = std::max(apex, yard.y(1));
        }
        EXPECT_GT(apex, lower + 10);
        EXPECT_LT(apex, 88.4);
        lower = apex;
    }
}

TEST(Jump, IsAllowedFor100MsAfterAnEdge) {
    for (const int late : {1, 10, 11}) {
        Yard yard;
        yard.build({block(0, 0, 300, 200)});
        yard.add(280, 200);
        yard.run(1);
        yard.keys[1] = kRight;
        while (yard[1].supported) yard.run(1);
        yard.run(late - 1);
        yard.keys[1] = kJump;
        yard.run(1);
        EXPECT_EQ(yard[1].vy > 0, late <= 10) << late;
    }
}

TEST(Jump, IsRememberedFor100MsBeforeLanding) {
    for (const int early : {1, 10, 11}) {
        Yard yard;
        yard.add(500, 100);
        Yard rehearsal = yard;
        int steps_to_land = 0;
        for (; !rehearsal[1].supported; ++steps_to_land) rehearsal.run(1);
        yard.run(steps_to_land - early);
        yard.keys[1] = kJump;
        yard.run(early + 1);
        EXPECT_EQ(yard.y(1) > 0, early <= 10) << early;
    }
}

TEST(Jump, SlipsPastACornerButNotACeiling) {
    for (const int overlap : {4, 12}) {
        Yard yard;
        yard.build({block(0, 70, 500 + overlap, 90)});
        yard.add_tower(500, 1);
        yard.keys[1] = kJump;
        yard.run(30);
        EXPECT_EQ(yard.x(1), overlap == 4 ? 504 : 500);
        EXPECT_EQ(yard.y(1) > 20, overlap == 4);
    }
}

TEST(Jump, CatchesALedgeThatItJustMisses) {
    for (const int height : {92, 95}) {
        Yard yard;
        yard.build({block(550, 0, 1280, height)});
        yard.add_tower(500, 1);
        yard.keys[1] = kJump | kRight;
        yard.run(120);
        EXPECT_EQ(yard.y(1), height == 92 ? 92 : 0);
    }
}

TEST(Players, BlockEachOtherAndClimbOnHeads) {
    Yard yard;
    yard.add(500, 0);
    yard.add(601, 0);
    yard.keys[1] = kRight;
    yard.run(50);
    EXPECT_EQ(yard.x(1), 551);
    EXPECT_EQ(yard.x(2), 601);
    yard.keys[1] = kRight | kJump;
    yard.run(32);
    yard.keys[1] = 0;
    yard.run(100);
    EXPECT_EQ(yard.y(1), 50);
    EXPECT_EQ(yard[1].carrier, 2);
}

TEST(Players, InAQueueMoveOffTogether) {
    Yard yard;
    for (int i = 0; i < 4; ++i) yard.add(100 + i * kBodyPixels, 0);
    yard.keys.fill(kRight);
    yard.run(1);
    for (PlayerId id = 1; id <= 4; ++id) EXPECT_EQ(yard.x(id), 53 + id * kBodyPixels);
}

TEST(Stack, LosesARiderToAWall) {
    Yard yard;
    yard.build({block(600, 60, 700, 400)});
    yard.add_tower(500, 2);
    yard.keys[1] = kRight;
    yard.run(150);
    EXPECT_EQ(yard.x(1), 950);
    EXPECT_EQ(yard.x(2), 550);
    EXPECT_EQ(yard.y(2), 0);
}

TEST(Stack, StopsAsOneUnderACeiling) {
    Yard yard;
    yard.build({block(0, 170, 1280, 200)});
    yard.add_tower(500, 3);
    yard.keys[1] = kJump;
    double apex = 0;
    for (int i = 0; i < 100; ++i) {
        yard.run(1);
        apex = std::max(apex, yard.y(1));
        EXPECT_EQ(yard[3].y - yard[1].y, 2 * kBodySize);
    }
    EXPECT_EQ(apex, 20);
}

TEST(Stack, FallsWhenItsCarrierLeaves) {
    Yard yard;
    yard.add_tower(500, 3);
    leave(yard.world, yard.level, 1);
    yard.run(100);
    EXPECT_EQ(yard.world.players[0].y, 0);
    EXPECT_EQ(yard.world.players[1].y, kBodySize);
}

RC_GTEST_PROP(Stack, OfEightStaysRigidWhateverItsCarrierDoes, (unsigned seed)) {
    std::mt19937 dice(seed);
    Yard yard;
    yard.add_tower(600, 8);
    for (int i = 0; i < 600; ++i) {
        if (dice() % 12 == 0) yard.keys[1] = static_cast<Keys>(dice() % 8);
        yard.run(1);
        for (PlayerId id = 2; id <= 8; ++id) {
            RC_ASSERT(yard[id].x == yard[1].x && yard[id].y == yard[id - 1].y + kBodySize &&
                      yard[id].carrier == id - 1);
        }
    }
}

bool is_anyone_inside_anything(const Yard& yard) {
    return std::ranges::any_of(yard.world.players, [&](const Player& player) {
        const auto is_other_hit = [&](const Player& other) {
            return other.id != player.id && other.box().overlaps(player.box());
        };
        return yard.level.ground.overlaps(player.box()) || std::ranges::any_of(yard.world.players, is_other_hit);
    });
}

/// A cramped room with a step and a shelf, where everyone mashes keys. Returns false at the first overlap.
bool brawl(Yard& yard, unsigned seed, int players, int steps) {
    std::mt19937 dice(seed);
    yard.build({block(400, 0, 450, 5000), block(0, 0, 60, 40), block(300, 110, 400, 130)});
    yard.level.spawn = block(70, 0, 240, 0);
    for (PlayerId id = 1; id <= players; ++id) join(yard.world, yard.level, id, static_cast<std::uint32_t>(dice()));
    for (int i = 0; i < steps; ++i) {
        yard.keys[1 + dice() % players] = static_cast<Keys>(dice() % 8);
        yard.run(1);
        if (is_anyone_inside_anything(yard)) return false;
    }
    return true;
}

RC_GTEST_PROP(Players, AreNeverInsideAnything, (unsigned seed)) {
    Yard yard;
    RC_ASSERT(brawl(yard, seed, 2 + static_cast<int>(seed % 11), 500));
}

TEST(Step, GivesTheSameWorldOnEveryPlatform) {
    Yard yard;
    ASSERT_TRUE(brawl(yard, 1, 12, 3000));
    EXPECT_EQ(hash(yard.world), 10000567431313416197U);
}

TEST(Join, TakesAFreeSpotUntilThereIsNoneAndKeepsIdsInOrder) {
    Yard yard;
    std::mt19937 dice(3);
    std::set<Length> heights;
    for (PlayerId id = 1; id <= kMaxPlayers; ++id) {
        join(yard.world, yard.level, id, static_cast<std::uint32_t>(dice()));
        EXPECT_TRUE(yard.x(id) >= 200 && yard.x(id) <= 1030);
        EXPECT_TRUE(id > 9 || yard.y(id) == 0) << "nine always fit on the ground";
        heights.insert(yard[id].y);
    }
    EXPECT_GT(heights.size(), 2U);
    EXPECT_FALSE(is_anyone_inside_anything(yard));
    leave(yard.world, yard.level, 3);
    join(yard.world, yard.level, 3, 0);
    EXPECT_EQ(yard[3].id, 3);
}

TEST(KeyCursor, MergesWhatItCanAndKeepsEveryTap) {
    const std::vector<KeyChange> changes{{1, 5, {kRight}}, {2, 5, {kRight | kJump}}, {3, 5, {kRight}}, {4, 9, {}}};
    KeyCursor cursor;
    std::vector<int> held;
    for (Step step = 4; step <= 9; ++step) {
        cursor.advance(changes, step);
        held.push_back(cursor.held[0]);
    }
    EXPECT_EQ(held, (std::vector<int>{0, kRight | kJump, kRight, kRight, kRight, 0}));
}

}  // namespace
}  // namespace piggyback::sim
