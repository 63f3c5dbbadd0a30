// What a person's presses and drags in the workshop do to the level, with no window and no server.
#include "workshop/builder.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "building.hpp"
#include "workshop/level_settings.hpp"
#include "workshop/steppers.hpp"

namespace piggyback::game {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Tool = BuildTool::Kind;

TEST_F(Building, AQuickStrokeLeavesNoGapAndIsUndoneAsOne) {
    const content::LevelDraft before = draft();
    mina.pick_tool({Tool::ground});
    drag(mina, {{5.5, 8.5}, {8.5, 10.5}, {8.5, 12.5}});
    EXPECT_EQ(std::ranges::count(draft().tiles, edit::kGround) - std::ranges::count(before.tiles, edit::kGround), 8);
    EXPECT_EQ(draft().tile(5, 8), edit::kGround);
    EXPECT_EQ(draft().tile(8, 12), edit::kGround);
    const content::LevelDraft painted = draft();
    mina.undo();
    EXPECT_EQ(draft(), before);
    mina.redo();
    EXPECT_EQ(draft(), painted);
}

TEST_F(Building, ABoxFillsFromTheAirAndCutsFromTheGround) {
    mina.pick_tool({Tool::box});
    drag(mina, {{20.5, 6.5}, {22.5, 3.5}});
    drag(mina, {{12.5, 2.5}, {13.5, -4}});
    EXPECT_EQ(draft().tile(20, 6), edit::kGround);
    EXPECT_EQ(draft().tile(22, 3), edit::kGround);
    EXPECT_EQ(draft().tile(23, 3), 0);
    EXPECT_EQ(draft().tile(13, 0), 0);
    EXPECT_EQ(draft().tile(14, 0), edit::kGround);
}

TEST_F(Building, PropsSettleOnAFloorThatIsNearAndPlanksLieLevelWithOne) {
    EXPECT_EQ(place_of(place("switch", {18.4, 4.4})), (edit::Place{1800, 300, 100, 30}));
    EXPECT_EQ(place_of(place("door", {22, 2.5})), (edit::Place{2100, 300, 200, 200}));
    EXPECT_EQ(place_of(place("bridge", {20.5, 8.9})), (edit::Place{1900, 860, 300, 40}));
    EXPECT_EQ(place_of(place("coin", {-3, 40})), (edit::Place{0, 1700, 100, 100}));
    EXPECT_EQ(mina.tool(), BuildTool{});
}

TEST_F(Building, EveryPropInThePaletteCanBePlacedAndIsInTheLevel) {
    EXPECT_EQ(palette.kinds(true).size(), sim::all_prop_types().size() + 1);
    for (const std::string& kind : palette.kinds(true)) place(kind, {20, 10});
    EXPECT_EQ(shown.build_now()->prop_objects.size(), sim::all_prop_types().size() + 2);
    EXPECT_EQ(draft().objects.size(), sim::all_prop_types().size() + 3) << "the spawn is moved, not doubled";
}

TEST_F(Building, AClickSelectsWithoutMovingAndADragMoves) {
    shared.edit({edit::Move{2, {1513, 607, 100, 100}}});
    drag(mina, {{15.5, 6.5}, {15.53, 6.5}});
    EXPECT_EQ(mina.selected(), 2);
    EXPECT_EQ(place_of(2), (edit::Place{1513, 607, 100, 100}));
    drag(mina, {{15.5, 6.5}, {17, 8}, {18.5, 9.5}});
    EXPECT_EQ(place_of(2), (edit::Place{1800, 900, 100, 100}));
    mina.undo();
    EXPECT_EQ(place_of(2), (edit::Place{1513, 607, 100, 100}));
}

TEST_F(Building, HandlesStretchAndSetAPath) {
    const int lift = place("lift", {20.5, 3.2});
    drag_handle(Handle::Kind::top_right, {2, 0.1});
    EXPECT_EQ(place_of(lift), (edit::Place{1900, 300, 500, 40}));
    drag_handle(Handle::Kind::bottom_left, {30, 30});
    EXPECT_EQ(place_of(lift), (edit::Place{2350, 300, 50, 40}));
    drag_handle(Handle::Kind::travel, {3, 2});
    EXPECT_EQ(shown.prop_of(lift)->travel_x, 3 * sim::kBodySize);
    EXPECT_EQ(shown.prop_of(lift)->travel_y, 6 * sim::kBodySize);
}

TEST_F(Building, AWireMendsBothEndsAndComesOffWithASecondDragOrWithItsGate) {
    const int lever = place("switch", {18, 3.2});
    const int gate = place("gate", {22, 4});
    EXPECT_THAT(problems(), ElementsAre(fmt::format("{} it is wired to nothing: set its target", lever),
                                        fmt::format("{} nothing is wired to it", gate)));
    wire(lever, gate);
    wire(lever, 2);
    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_THAT(shown.prop_of(gate)->sources, testing::SizeIs(1));
    wire(lever, 2);
    EXPECT_THAT(shown.prop_of(2)->sources, IsEmpty());

    drag(joon, {shown.area_of(gate).middle() / kTileUnits}, true);
    EXPECT_THAT(draft().objects.at(lever).properties, IsEmpty());
    joon.undo();
    EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(Building, TheEraserKeepsToWhatItBeganOn) {
    const int pool = place("pool", {20.5, 8.5});
    for (const double x : {19.5, 21.5}) place("coin", {x, 8.5});
    mina.pick_tool({Tool::eraser});
    drag(mina, {{19.5, 8.5}, {20.5, 8.5}, {21.5, 8.5}, {21.5, 1.5}});
    EXPECT_THAT(draft().objects, ElementsAre(testing::Key(1), testing::Key(2), testing::Key(3), testing::Key(pool)));
    EXPECT_EQ(draft().tile(21, 1), edit::kGround);
}

TEST_F(Building, ACopyHasItsPropertiesAndAnIdThatNoOtherMachinePicks) {
    shown.owner = 3;
    const int lift = place("lift", {20.5, 3.2});
    mina.change({edit::Set{lift, "speed", "4"}});
    mina.copy();
    mina.point({1000, 1000}, 2);
    mina.paste();
    const int pasted = mina.selected();
    mina.duplicate();
    EXPECT_THAT((std::array{lift, pasted, mina.selected()}), ElementsAre(67, 131, 195));
    EXPECT_EQ(draft().objects.at(195).properties, draft().objects.at(lift).properties);
    EXPECT_EQ(place_of(195).x - place_of(pasted).x, 350);
}

TEST_F(Building, EachUndoesOnlyTheirOwn) {
    for (Builder* builder : {&mina, &joon}) builder->pick_tool({Tool::ground});
    drag(mina, {{5.5, 8.5}});
    drag(joon, {{6.5, 8.5}});
    mina.undo();
    mina.undo();
    EXPECT_EQ(draft().tile(5, 8), 0);
    EXPECT_EQ(draft().tile(6, 8), edit::kGround);
}

TEST_F(Building, APropThatAFriendErasesInMidDragIsLetGo) {
    mina.point({1550, 650}, 2);
    mina.press();
    drag(joon, {{15.5, 6.5}}, true);
    mina.point({1900, 900}, 2);
    mina.release();
    EXPECT_EQ(mina.selected(), 0);
    EXPECT_EQ(draft().find(2), nullptr);
    EXPECT_THAT(mina.handles(), IsEmpty());
}

TEST_F(Building, TheSizeOfThePartyMovesWhatIsShownAndPicked) {
    const int block = place("block", {20, 4});
    mina.change({edit::Set{block, "grow_up", "n - 2"}});
    EXPECT_EQ(shown.pick({2000, 1050}, 0), 0);
    shown.party_size = 8;
    EXPECT_EQ(shown.area_of(block).max.y, 1100);
    EXPECT_EQ(shown.pick({2000, 1050}, 0), block);
}

TEST_F(Building, AWiderLevelHasItsFloorGoOn) {
    mina.change(resized(draft(), {48, 22}, draft()));
    EXPECT_EQ(draft().tile(47, 3), edit::kGround);
    EXPECT_EQ(draft().tile(47, 4), 0);
    EXPECT_THAT(problems(), IsEmpty());
    mina.undo();
    EXPECT_EQ(draft(), shared.map()->draft());
}

TEST_F(Building, NarrowerAndWiderAgainLosesNothingAndNorDoesUndoingBoth) {
    const content::LevelDraft before = draft();
    mina.change(resized(draft(), {16, 10}, before));
    mina.change(resized(draft(), {40, 18}, before));
    EXPECT_EQ(draft(), before);
    mina.undo();
    EXPECT_EQ(draft().width, 16);
    mina.undo();
    EXPECT_EQ(draft(), before);
}

TEST_F(Building, AFrameMovesCopiesAndErasesGroundAndWiredPropsTogether) {
    mina.change({edit::Paint{17, 8, 4, edit::kGround}});
    const int lever = place("switch", {17.5, 9.2});
    const int gate = place("gate", {20.2, 10.5});
    wire(lever, gate);
    const content::LevelDraft before = draft();
    mina.pick_tool({Tool::region});
    drag(mina, {{17.5, 8.5}, {20.5, 11.5}});
    drag(mina, {{18.5, 9.5}, {20.4, 10.6}});
    EXPECT_EQ(draft().tile(17, 8) + draft().tile(18, 9), 0);
    EXPECT_EQ(draft().tile(22, 9), edit::kGround);
    EXPECT_EQ(place_of(lever), (edit::Place{1900, 1000, 100, 30}));

    mina.duplicate();
    const int second_gate = draft().objects.rbegin()->first;
    EXPECT_EQ(draft().tile(26, 9), edit::kGround);
    EXPECT_EQ(place_of(second_gate).x, place_of(gate).x + 400);
    for (const int each : {gate, second_gate}) EXPECT_THAT(shown.prop_of(each)->sources, testing::SizeIs(1));
    mina.erase_selected();
    EXPECT_EQ(draft().tile(26, 9), 0);
    EXPECT_THAT(draft().objects, testing::SizeIs(5));
    for (int step = 0; step < 3; ++step) mina.undo();
    EXPECT_EQ(draft(), before);
}

TEST_F(Building, AZoneIsDrawnOutAndAToolThatIsPickedTwiceStaysInHand) {
    for (const char* thing : {"door", "airship", "snowball", "ladder", "spawn"})
        EXPECT_FALSE(palette.is_zone(thing)) << thing;
    mina.pick_tool({Tool::prop, "pool"});
    drag(mina, {{20.5, 3.5}, {27.5, 6.5}});
    EXPECT_EQ(place_of(mina.selected()), (edit::Place{2000, 300, 800, 400}));
    for (int pick = 0; pick < 2; ++pick) mina.pick_tool({Tool::prop, "coin"});
    for (const double x : {5.5, 7.5, 9.5}) drag(mina, {{x, 9.5}});
    EXPECT_THAT(draft().objects, testing::SizeIs(7));
}

TEST_F(Building, EveryStepOfEveryPropertyIsAValueThatTheGameReads) {
    const Strings strings(PIGGYBACK_BUILD_DIR "/share/piggyback/strings", "en");
    for (const sim::PropType* type : sim::all_prop_types()) {
        for (const sim::Property* property : sim::properties_of(*type)) {
            const bool is_own = std::ranges::count(type->properties, property->name, &sim::Property::name) > 0;
            if (!is_own && type != sim::all_prop_types().front()) continue;
            content::LevelDraft alone{.width = 40, .height = 18};
            for (const int way : {-1, 1}) {
                std::string value;
                for (int step = 0; step < 20; ++step) {
                    value = stepped(*property, value, way);
                    alone.objects[static_cast<int>(alone.objects.size()) + 1] = {
                        std::string(type->name), {0, 0, 100, 100}, {{std::string(property->name), value}}};
                    EXPECT_NE(value_label(strings, *property, value), "Formula");
                }
            }
            EXPECT_THAT(shared.map()->lay_out(alone, 8).problems,
                        testing::Not(testing::Contains(testing::HasSubstr(", but "))))
                << type->name << " " << property->name;
        }
    }
}

TEST(Steppers, NameTheUsualFormulasAndStepNumbers) {
    const Strings strings(PIGGYBACK_BUILD_DIR "/share/piggyback/strings", "en");
    const auto property = [](std::string_view name) {
        return **std::ranges::find(sim::properties_of(*content::prop_type_named("lift")), name, &sim::Property::name);
    };
    EXPECT_EQ(value_label(strings, property("need"), "n"), "Everyone");
    EXPECT_EQ(value_label(strings, property("need"), "n-1"), "All but one");
    EXPECT_EQ(value_label(strings, property("need"), stepped(property("need"), "", -1)), "Half");
    EXPECT_EQ(value_label(strings, property("need"), "min(n, 3)"), "Formula");
    EXPECT_THAT(property_hint(strings, "", property("need"), "min(n, 3)"), testing::HasSubstr("min(n, 3)"));
    EXPECT_EQ(value_label(strings, property("travel_y"), "-4"), "4 up");
    EXPECT_EQ(value_label(strings, property("grow_up"), "n-2"), "+1 each");
    EXPECT_EQ(stepped(property("speed"), "", 1), "3");
    EXPECT_EQ(stepped(property("speed"), "0.5", -1), "0.1");
    EXPECT_EQ(stepped(property("speed"), "2.2", -1), "2");
    EXPECT_EQ(stepped(property("travel_y"), "-0.5", 1), "0");
}

TEST_F(Building, WhateverOnePersonDoesCanBeUndoneAndRedone) {
    const auto tile = [](int most) { return *rc::gen::inRange(-4, 2 * most + 4) / 2.0 + 0.1; };
    int serial = 1;
    const content::Bundle start = shared.map()->files();
    EXPECT_TRUE(rc::check([&] {
        ++serial;
        open(serial, start, std::to_string(serial));
        Builder builder(shown, palette, [](const char* /*sound*/) {});
        const int gestures = *rc::gen::inRange(1, 8);
        for (int gesture = 0; gesture < gestures; ++gesture) {
            builder.pick_tool({static_cast<Tool>(*rc::gen::inRange(0, 7)), *rc::gen::elementOf(palette.kinds(false))});
            drag(builder, {{tile(40), tile(8)}, {tile(40), tile(8)}}, *rc::gen::inRange(0, 5) == 0);
        }
        const content::LevelDraft made = draft();
        for (int gesture = 0; gesture < gestures; ++gesture) builder.undo();
        RC_ASSERT(draft() == shared.map()->draft());
        for (int gesture = 0; gesture < gestures; ++gesture) builder.redo();
        RC_ASSERT(draft() == made);
    }));
}

}  // namespace
}  // namespace piggyback::game
