// What edits do to a draft, and how they are undone.
#include <gmock/gmock.h>

#include "piggyback/content/detail/draft_map.hpp"
#include "piggyback/content/detail/edit_history.hpp"
#include "support/random_edits.hpp"
#include "support/sweep.hpp"

namespace piggyback::tests {
namespace {

class Edits : public testing::Test {
protected:
    void make(content::EditHistory& history, const edit::Changes& changes) {
        history.begin_step();
        history.note(draft, changes);
        draft = edited(draft, changes);
    }

    void undo(content::EditHistory& history) { draft = edited(draft, history.undo(draft)); }
    void redo(content::EditHistory& history) { draft = edited(draft, history.redo(draft)); }

    const content::DraftMap map{new_level()};
    content::LevelDraft draft = map.draft();
    content::EditHistory mine;
    content::EditHistory friends;
    const edit::Add gate{100, {"gate", {500, 300, 100, 300}}};
};

TEST_F(Edits, AreAllUndoneToTheSameBytesAndRedone) {
    for (int seed = 0; seed < sweep_size(20, 1000); ++seed) {
        SCOPED_TRACE(seed);
        RandomEdits dice(seed);
        mine = {};
        for (int step = 0; step < 60; ++step) {
            make(mine, {dice.next(draft, 1), dice.next(draft, 1)});
            for (int times = dice.below(12) - 8; times > 0; --times) undo(mine);
            if (dice.below(8) == 0) redo(mine);
        }
        make(mine, {edit::Set{0, "par", "30"}});
        const content::LevelDraft last = draft;
        ASSERT_EQ(edited(map.draft(), content::changes_between(map.draft(), last)), last);
        while (mine.can_undo()) undo(mine);
        ASSERT_EQ(map.build(draft, kStockLevels).bundle, map.files());
        while (mine.can_redo()) redo(mine);
        ASSERT_EQ(draft, last);
        draft = map.draft();
    }
}

TEST_F(Edits, OfAFriendOutlastAnyUndoOfEarlierOnes) {
    for (int seed = 0; seed < sweep_size(60, 3000); ++seed) {
        SCOPED_TRACE(seed);
        RandomEdits dice(seed);
        mine = {};
        draft = map.draft();
        for (int step = 0; step < 15; ++step) make(mine, {dice.next(draft, 1)});
        const content::LevelDraft before = draft;
        make(friends, {dice.next(draft, 2, {draft.width, draft.height})});
        const content::LevelDraft after = draft;
        while (mine.can_undo()) undo(mine);
        // To ask for the friend's change again is to ask for what is there.
        for (const edit::Change& change : content::changes_between(before, after)) {
            const auto* set = std::get_if<edit::Set>(&change);
            if (set != nullptr && set->value != after.value(set->id, set->name)) continue;
            if (set != nullptr && after.find(set->id) != nullptr && !set->value.empty()) {
                ASSERT_EQ(draft.value(set->id, set->name), set->value);
            } else if (const auto* move = std::get_if<edit::Move>(&change)) {
                ASSERT_NE(draft.find(move->id), nullptr);
            } else if (const auto* paint = std::get_if<edit::Paint>(&change)) {
                ASSERT_EQ(draft.tile(paint->x + paint->length - 1, paint->y), paint->tile);
            }
            ASSERT_TRUE(content::LevelDraft(draft).apply(change).empty()) << change.index();
        }
    }
}

TEST_F(Edits, LeaveAPropThatAFriendHasSinceMovedSetOrWiredTo) {
    for (const edit::Change& later : edit::Changes{edit::Move{100, {0, 300, 100, 300}}, edit::Set{100, "speed", "3"},
                                                   edit::Set{2, "target", "100"}}) {
        draft = map.draft();
        make(mine, {gate});
        make(friends, {later});
        const content::LevelDraft both = draft;
        undo(mine);
        EXPECT_EQ(draft, both);
    }
}

TEST_F(Edits, UndoOnlyThePartOfAStrokeThatIsLeftAndNoGrowthThatAFriendUses) {
    make(mine, {edit::Resize{60, 18}});
    make(mine, {edit::Paint{10, 8, 5, edit::kGround}});
    make(friends, {edit::Paint{12, 8, 1, 25}, edit::Paint{50, 8, 1, edit::kGround}});
    while (mine.can_undo()) undo(mine);
    EXPECT_EQ(draft, edited(map.draft(),
                            {edit::Resize{60, 18}, edit::Paint{12, 8, 1, 25}, edit::Paint{50, 8, 1, edit::kGround}}));
}

TEST_F(Edits, ThatWouldLeaveAMapUnreadableDoNothing) {
    const edit::Changes bad{edit::Set{0, "mode", "junk"},      edit::Set{0, "mode", "workshop"},
                            edit::Set{0, "piggyback", "9"},    edit::Set{0, "scale", "0"},
                            edit::Set{0, "proof_2", "1 x"},    edit::Set{0, "title", "\xef\xbf\xbf"},
                            edit::Set{0, "title", "\xff"},     edit::Set{0, "title", std::string(201, 'x')},
                            edit::Set{2, "unknown", "1"},      edit::Set{2, "target\"/>", "1"},
                            edit::Set{77, "need", "1"},        edit::Add{0, gate.object},
                            edit::Add{-1, gate.object},        edit::Add{2, gate.object},
                            edit::Add{1'000'000, gate.object}, edit::Add{9, {"dragon"}},
                            edit::Move{2, {1 << 24, 0, 1, 1}}, edit::Move{2, {0, 0, -1, 1}},
                            edit::Paint{-1, 0, 5, 0},          edit::Paint{0, 18, 5, 1},
                            edit::Paint{0, 0, -5, 0}};
    for (std::size_t index = 0; index < bad.size(); ++index) EXPECT_TRUE(draft.apply(bad[index]).empty()) << index;
    EXPECT_EQ(draft, map.draft());
}

TEST_F(Edits, StopAtTheLimitsWithALevelThatCanBeRead) {
    for (int id = 10; id < 600; ++id) draft.apply(edit::Add{id, gate.object});
    for (int wire = 0; wire < 99; ++wire) draft.apply(edit::Set{10, "target" + std::to_string(wire), "11"});
    draft.apply(edit::Resize{-5, 1 << 24});
    EXPECT_EQ(draft.find(10)->properties.size(), edit::kMostProperties);
    const content::Level level = map.build(draft, kStockLevels);
    EXPECT_EQ(level.map.area, (content::Area{0, 0, 16, edit::kTallest}));
    EXPECT_EQ(level.prop_objects.size(), sim::kMostProps - 1) << "and the spawn";
}

TEST_F(Edits, GetRisingIdsThatNoOtherPlayerGetsAlsoAfterTheHighest) {
    EXPECT_EQ(draft.new_id(1, 0), 65);
    EXPECT_EQ(draft.new_id(17, 0), 17);
    EXPECT_EQ(draft.new_id(17, 17), 81);
    draft.apply(edit::Add{999'999, gate.object});
    EXPECT_EQ(draft.new_id(2, 0), 66);
}

}  // namespace
}  // namespace piggyback::tests
