#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "stage.hpp"

namespace piggyback::sim {
namespace {

Prop& for_three(Stage& stage, int index) {
    return stage.level.layouts[3 - kSmallestParty][index];
}

TEST(Begin, PutsThePartyInARowAndTheRestOnTop) {
    Stage stage({flag_at(900)}, {});
    stage.world = begin(stage.level, std::vector{1, 2, 3, 4, 5, 6, 7, 8, 20});
    for (PlayerId id = 1; id <= 8; ++id) EXPECT_EQ(stage.at(id), Spot(60 * (id - 1), 0));
    EXPECT_EQ(stage.at(20), Spot(0, 50));
}

TEST(Newcomer, StartsAtThePartysEarliestCheckpoint) {
    Stage stage({flag_at(600), flag_at(900)}, {{900, 0}, {600, 0}});
    stage.play(30, {0, kRight});
    stage.add(3);
    EXPECT_EQ(stage.at(3), Spot(600, 0));
    stage.remove(2);
    stage.remove(3);
    stage.add(2);
    EXPECT_EQ(stage.at(2), Spot(900, 50));
}

TEST(Layout, AsksForMoreOrFewerPushersAtOnce) {
    Stage stage({{.kind = Kind::crate, .box = px(700, 0, 800, 100), .need = 2}}, {{650, 0}, {600, 0}});
    for_three(stage, 0).need = 3;
    stage.add(3);
    stage.play(10, {kRight, kRight});
    EXPECT_EQ(stage.corner(0), Spot(700, 0));
    stage.remove(3);
    stage.play(10, {kRight, kRight});
    EXPECT_EQ(stage.corner(0), Spot(715, 0));
}

TEST(Layout, DealsOwnersAfreshAmongThoseWhoRemain) {
    const Prop third{.kind = Kind::plate, .owner = 3};
    Stage stage({third}, {{100, 0}, {200, 0}, {300, 0}});
    EXPECT_EQ(owner_of(stage.world, third), 3);
    stage.remove(1);
    EXPECT_EQ(owner_of(stage.world, third), 2);
}

TEST(Layout, LiftsATowerOntoAWallThatGrowsAndDropsItWhenThatGoes) {
    Stage stage({{.kind = Kind::block, .present = false, .box = px(600, 0, 800, 100)}}, {{700, 50}, {700, 0}});
    for_three(stage, 0).present = true;
    stage.add(3);
    EXPECT_EQ(stage.at(2), Spot(700, 100));
    EXPECT_EQ(stage.at(1), Spot(700, 150));
    stage.remove(3);
    stage.play(100);
    EXPECT_EQ(stage.at(2), Spot(700, 0));
}

TEST(Layout, SendsBackWhoeverHasNoRoomAboveTheWall) {
    Stage stage({{.kind = Kind::block, .present = false, .box = px(600, 0, 800, 100)}}, {{700, 0}, {900, 0}},
                {px(0, -200, 2000, 0), px(600, 100, 800, 150)});
    for_three(stage, 0).present = true;
    stage.add(3);
    stage.play(1);
    EXPECT_EQ(stage.at(1), Spot(60, 0));
}

TEST(Layout, PutsACrateThatAWallGrowsIntoBackAtItsStart) {
    Stage stage({{.kind = Kind::crate, .box = px(500, 0, 550, 50)},
                 {.kind = Kind::block, .present = false, .box = px(680, 0, 800, 100)}},
                {{450, 0}, {100, 0}});
    for_three(stage, 1).present = true;
    stage.play(100, {kRight});
    stage.add(3);
    EXPECT_EQ(stage.corner(0), Spot(500, 0));
    EXPECT_EQ(stage.at(1), Spot(600, 0));
}

TEST(CarryOver, KeepsPlacesWhereItCanAndStartsThePropsAfresh) {
    Stage stage({flag_at(600), {.kind = Kind::key, .box = px(600, 0, 650, 50)}},
                {{600, 0}, {800, 0}, {1000, 0}, {1800, 0}});
    stage.play(10);
    const World before = stage.world;
    stage =
        Stage({{.kind = Kind::block, .box = px(800, 0, 850, 75)}}, {}, {px(0, -200, 2000, 0), px(1000, 0, 1050, 900)});
    stage.level.view.right = 1500 * kPixel;
    stage.world = before;
    EXPECT_FALSE(belongs_to(stage.world, stage.level));
    carry_over(stage.world, stage.level);
    EXPECT_TRUE(belongs_to(stage.world, stage.level));
    EXPECT_EQ(stage[1], (Player{.id = 1, .x = 600 * kPixel}));
    EXPECT_EQ(stage.at(2), Spot(800, 75));
    EXPECT_EQ(stage.at(3), Spot(0, 0)) << "was walled in";
    EXPECT_EQ(stage.at(4), Spot(60, 0)) << "was cut off";
    EXPECT_EQ(stage.world.props, std::vector<PropState>(1));
    EXPECT_EQ(stage.world.step, 10);
    EXPECT_EQ(stage.world.clock, 0);
}

TEST(Pause, StopsEverythingButTheCountOfSteps) {
    Stage stage({flag_at(600)}, {{100, 300}});
    stage.world.paused = true;
    World expected = stage.world;
    expected.step = 10;
    stage.play(10, {kRight});
    EXPECT_EQ(stage.world, expected);
}

/// A level crowded with props of every kind, which grow, appear and vanish with the party, and people who mash keys.
class Riot {
public:
    explicit Riot(unsigned seed) : dice_(seed) {
        add_prop(Kind::plate, px(0, 0, 150, 10));
        add_prop(Kind::rope, px(0, -200, roll(2) * 2000, 1000));
        for (int x = 150; x < 1800; x += 110) {
            const auto kind = static_cast<Kind>(roll(3) == 0 ? roll(kKinds) : static_cast<int>(Kind::gate) + roll(7));
            const int y = roll(3) * 40;
            add_prop(kind, Box{x * kPixel, y * kPixel, (x + 30 + roll(70)) * kPixel, (y + 20 + roll(90)) * kPixel});
        }
        for (PlayerId id = 1; id <= 5; ++id) stage.world.players.push_back({.id = id, .x = roll(1900) * kPixel});
        carry_over(stage.world, stage.level);
    }

    void advance() {
        const PlayerId id = 1 + roll(9);
        if (roll(25) == 0) stage.world.find(id) != nullptr ? stage.remove(id) : stage.add(id);
        if (roll(3) == 0) keys_[id] = static_cast<Keys>(roll(1 << kKeyCount));
        step(stage.world, stage.level, keys_);
    }

    Stage stage{{}, {}, {px(0, -200, 900, 0), px(1050, -200, 2000, 0), px(500, 240, 1300, 270)}};

private:
    static constexpr int kKinds = static_cast<int>(Kind::light) + 1;

    int roll(int sides) { return static_cast<int>(dice_() % sides); }

    void add_prop(Kind kind, const Box& box) {
        const bool travels = kind == Kind::lift || kind == Kind::platform;
        Prop prop{.kind = kind,
                  .box = box,
                  .facing = static_cast<Side>(roll(4)),
                  .one_way = travels && roll(3) == 0,
                  .travel_x = travels ? (roll(5) - 2) * 100 * kPixel : 0,
                  .travel_y = travels ? (roll(5) - 2) * 100 * kPixel : 0,
                  .speed = (1 + roll(10)) * kPixel,
                  .rope_length = 150 * kPixel,
                  .duration = roll(30),
                  .time_on = roll(2) * 70,
                  .time_off = 50};
        if (roll(4) == 0 && kind != Kind::plate) prop.sources = {0};
        const Length growth = roll(2) * 15 * kPixel;
        const bool comes_and_goes = roll(4) == 0;
        for (std::vector<Prop>& layout : stage.level.layouts) {
            layout.push_back(prop);
            prop.present = !comes_and_goes || !prop.present;
            if (kind != Kind::crate) prop.box.top += growth;
        }
    }

    std::mt19937 dice_;
    Inputs keys_{};
};

bool is_any_body_inside_anything(const Stage& stage) {
    std::vector<Box> boxes;
    for (const Player& player : stage.world.players) {
        if (player.presence == Presence::here) boxes.push_back(player.box());
    }
    std::vector<Box> walls;
    const std::vector<Prop>& props = stage.level.props(stage.world.players.size());
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        if (!prop.present || prop.one_way || stage.box(index).is_empty()) continue;
        if (prop.kind == Kind::crate) boxes.push_back(stage.box(index));
        if (prop.kind >= Kind::gate && prop.kind <= Kind::block) walls.push_back(stage.box(index));
    }
    return std::ranges::any_of(boxes, [&](const Box& body) {
        const auto is_hit = [&](const Box& other) { return &other != &body && other.overlaps(body); };
        return stage.level.ground.overlaps(body) || std::ranges::any_of(walls, is_hit) ||
               std::ranges::any_of(boxes, is_hit);
    });
}

RC_GTEST_PROP(Riot, LeavesNobodyInsideAnythingAndRepeatsExactly, (unsigned seed)) {
    Riot riot(seed);
    Riot again(seed);
    for (int i = 0; i < 400; ++i) {
        riot.advance();
        again.advance();
        RC_ASSERT(!is_any_body_inside_anything(riot.stage));
        RC_ASSERT(belongs_to(riot.stage.world, riot.stage.level));
        RC_ASSERT(hash(riot.stage.world) == hash(again.stage.world));
    }
}

TEST(Riot, GivesTheSameWorldsOnEveryPlatform) {
    std::uint64_t sum = 0;
    for (unsigned seed = 1; seed <= 10; ++seed) {
        Riot riot(seed);
        for (int i = 0; i < 1000; ++i) riot.advance();
        sum += hash(riot.stage.world);
    }
    EXPECT_EQ(sum, 484094958311291556U);
}

}  // namespace
}  // namespace piggyback::sim
