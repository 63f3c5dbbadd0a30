#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <random>

#include "rig.hpp"

namespace piggyback::sim {
namespace {

Prop& for_three(Rig& rig, int index) {
    return rig.level.layouts[3 - kSmallestParty][index];
}

TEST(Begin, PutsThePartyInARowAndTheRestOnTop) {
    Rig rig({flag_at(900)}, {});
    rig.world = begin(rig.level, std::vector{1, 2, 3, 4, 5, 6, 7, 8, 20});
    for (PlayerId id = 1; id <= 8; ++id) EXPECT_EQ(rig.at(id), Spot(60 * (id - 1), 0));
    EXPECT_EQ(rig.at(20), Spot(0, 50));
}

TEST(Newcomer, StartsAtThePartysEarliestCheckpoint) {
    Rig rig({flag_at(600), flag_at(900)}, {{900, 0}, {600, 0}});
    rig.play(30, {0, kRight});
    rig.add(3);
    EXPECT_EQ(rig.at(3), Spot(600, 0));
    rig.remove(2);
    rig.remove(3);
    rig.add(2);
    EXPECT_EQ(rig.at(2), Spot(900, 50));
}

TEST(Layout, AsksForMoreOrFewerPushersAtOnce) {
    Rig rig({{.kind = Kind::crate, .box = px(700, 0, 800, 100), .need = 2}}, {{650, 0}, {600, 0}});
    for_three(rig, 0).need = 3;
    rig.add(3);
    rig.play(10, {kRight, kRight});
    EXPECT_EQ(rig.corner(0), Spot(700, 0));
    rig.remove(3);
    rig.play(10, {kRight, kRight});
    EXPECT_EQ(rig.corner(0), Spot(715, 0));
}

TEST(Layout, DealsOwnersAfreshAmongThoseWhoRemain) {
    const Prop third{.kind = Kind::plate, .owner = 3};
    Rig rig({third}, {{100, 0}, {200, 0}, {300, 0}});
    EXPECT_EQ(owner_of(rig.world, third), 3);
    rig.remove(1);
    EXPECT_EQ(owner_of(rig.world, third), 2);
}

TEST(Layout, LiftsATowerOntoAWallThatGrowsAndDropsItWhenThatGoes) {
    Rig rig({{.kind = Kind::block, .present = false, .box = px(600, 0, 800, 100)}}, {{700, 50}, {700, 0}});
    for_three(rig, 0).present = true;
    rig.add(3);
    EXPECT_EQ(rig.at(2), Spot(700, 100));
    EXPECT_EQ(rig.at(1), Spot(700, 150));
    rig.remove(3);
    rig.play(100);
    EXPECT_EQ(rig.at(2), Spot(700, 0));
}

TEST(Layout, SendsBackWhoeverHasNoRoomAboveTheWall) {
    Rig rig({{.kind = Kind::block, .present = false, .box = px(600, 0, 800, 100)}}, {{700, 0}, {900, 0}},
            {px(0, -200, 2000, 0), px(600, 100, 800, 150)});
    for_three(rig, 0).present = true;
    rig.add(3);
    rig.play(1);
    EXPECT_EQ(rig.at(1), Spot(60, 0));
}

TEST(Layout, PutsACrateThatAWallGrowsIntoBackAtItsStart) {
    Rig rig({{.kind = Kind::crate, .box = px(500, 0, 550, 50)},
             {.kind = Kind::block, .present = false, .box = px(680, 0, 800, 100)}},
            {{450, 0}, {100, 0}});
    for_three(rig, 1).present = true;
    rig.play(100, {kRight});
    rig.add(3);
    EXPECT_EQ(rig.corner(0), Spot(500, 0));
    EXPECT_EQ(rig.at(1), Spot(600, 0));
}

TEST(CarryOver, KeepsPlacesWhereItCanAndStartsThePropsAfresh) {
    Rig rig({flag_at(600), {.kind = Kind::key, .box = px(600, 0, 650, 50)}},
            {{600, 0}, {800, 0}, {1000, 0}, {1800, 0}});
    rig.play(10);
    const World before = rig.world;
    rig = Rig({{.kind = Kind::block, .box = px(800, 0, 850, 75)}}, {}, {px(0, -200, 2000, 0), px(1000, 0, 1050, 900)});
    rig.level.view.right = 1500 * kPixel;
    rig.world = before;
    EXPECT_FALSE(belongs_to(rig.world, rig.level));
    carry_over(rig.world, rig.level);
    EXPECT_TRUE(belongs_to(rig.world, rig.level));
    EXPECT_EQ(rig[1], (Player{.id = 1, .x = 600 * kPixel}));
    EXPECT_EQ(rig.at(2), Spot(800, 75));
    EXPECT_EQ(rig.at(3), Spot(0, 0)) << "was walled in";
    EXPECT_EQ(rig.at(4), Spot(60, 0)) << "was cut off";
    EXPECT_EQ(rig.world.props, std::vector<PropState>(1));
    EXPECT_EQ(rig.world.step, 10);
    EXPECT_EQ(rig.world.clock, 0);
}

TEST(Pause, StopsEverythingButTheCountOfSteps) {
    Rig rig({flag_at(600)}, {{100, 300}});
    rig.world.paused = true;
    World expected = rig.world;
    expected.step = 10;
    rig.play(10, {kRight});
    EXPECT_EQ(rig.world, expected);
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
        for (PlayerId id = 1; id <= 5; ++id) rig.world.players.push_back({.id = id, .x = roll(1900) * kPixel});
        carry_over(rig.world, rig.level);
    }

    void advance() {
        const PlayerId id = 1 + roll(9);
        if (roll(25) == 0) rig.world.find(id) != nullptr ? rig.remove(id) : rig.add(id);
        if (roll(3) == 0) keys_[id] = static_cast<Keys>(roll(1 << kKeyCount));
        step(rig.world, rig.level, keys_);
    }

    Rig rig{{}, {}, {px(0, -200, 900, 0), px(1050, -200, 2000, 0), px(500, 240, 1300, 270)}};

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
        for (std::vector<Prop>& layout : rig.level.layouts) {
            layout.push_back(prop);
            prop.present = !comes_and_goes || !prop.present;
            if (kind != Kind::crate) prop.box.top += growth;
        }
    }

    std::mt19937 dice_;
    Inputs keys_{};
};

bool is_any_body_inside_anything(const Rig& rig) {
    std::vector<Box> boxes;
    for (const Player& player : rig.world.players) {
        if (player.presence == Presence::here) boxes.push_back(player.box());
    }
    std::vector<Box> walls;
    const std::vector<Prop>& props = rig.level.props(rig.world.players.size());
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        if (!prop.present || prop.one_way || rig.box(index).is_empty()) continue;
        if (prop.kind == Kind::crate) boxes.push_back(rig.box(index));
        if (prop.kind >= Kind::gate && prop.kind <= Kind::block) walls.push_back(rig.box(index));
    }
    return std::ranges::any_of(boxes, [&](const Box& body) {
        const auto is_hit = [&](const Box& other) { return &other != &body && other.overlaps(body); };
        return rig.level.ground.overlaps(body) || std::ranges::any_of(walls, is_hit) ||
               std::ranges::any_of(boxes, is_hit);
    });
}

RC_GTEST_PROP(Riot, LeavesNobodyInsideAnythingAndRepeatsExactly, (unsigned seed)) {
    Riot riot(seed);
    Riot again(seed);
    for (int i = 0; i < 400; ++i) {
        riot.advance();
        again.advance();
        RC_ASSERT(!is_any_body_inside_anything(riot.rig));
        RC_ASSERT(belongs_to(riot.rig.world, riot.rig.level));
        RC_ASSERT(hash(riot.rig.world) == hash(again.rig.world));
    }
}

TEST(Riot, GivesTheSameWorldsOnEveryPlatform) {
    std::uint64_t sum = 0;
    for (unsigned seed = 1; seed <= 10; ++seed) {
        Riot riot(seed);
        for (int i = 0; i < 1000; ++i) riot.advance();
        sum += hash(riot.rig.world);
    }
    EXPECT_EQ(sum, 484094958311291556U);
}

}  // namespace
}  // namespace piggyback::sim
