#include "workshop/draft_saver.hpp"

#include "building.hpp"

namespace piggyback::game {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class SavingDrafts : public Building {
protected:
    void pass(int milliseconds, bool is_host = true) {
        saver.notice(shared, is_host);
        saver.save_if_due(now += std::chrono::milliseconds(milliseconds));
    }

    wire::Time now{};
    std::vector<std::pair<std::string, content::LevelDraft>> saved;
    DraftSaver saver{
        [this](const std::string& key, const content::Bundle& /*base*/, const std::function<content::Bundle()>& make) {
            saved.emplace_back(key, content::DraftMap(make()).draft());
        },
        kStockFolder};
};

TEST_F(SavingDrafts, EveryEditIsHandedOverWithinHalfASecondAndALookIsNot) {
    pass(10);
    EXPECT_THAT(saved, IsEmpty());
    for (const int x : {5, 6, 7}) {
        shared.edit({edit::Paint{x, 8, 1, edit::kGround}});
        pass(10);
    }
    EXPECT_THAT(saved, testing::SizeIs(1));
    pass(480);
    pass(5000);
    EXPECT_THAT(saved, ElementsAre(testing::_, testing::Pair("work", draft())));
}

TEST_F(SavingDrafts, TheLastEditsAreSavedWhenOtherWorkBegins) {
    for (const int x : {5, 6}) {
        shared.edit({edit::Paint{x, 8, 1, edit::kGround}});
        pass(10);
    }
    const content::LevelDraft last = draft();
    open(2, shared.map()->files(), "other");
    pass(10);
    pass(5000);
    EXPECT_THAT(saved, ElementsAre(testing::_, testing::Pair("work", last)));
}

TEST_F(SavingDrafts, ALevelFromTheDiskIsNotSavedAndAnEditThatCrossedItIs) {
    const content::Bundle changed = content::starter_level(kStockFolder, "moon", "", "Tiled's", "Mina");
    pass(10);
    saver.expect(changed);
    for (const int number : {1, 2}) {
        shared.handle({{}, wire::Edited{number, 7, {1, number, {edit::Paint{number, 8, 1, edit::kGround}}}}});
        shared.update(now);
        pass(10);
    }
    const content::LevelDraft last = draft();
    open(2, changed);
    pass(5000);
    EXPECT_FALSE(saver.is_expecting());
    EXPECT_THAT(saved, ElementsAre(testing::_, testing::Pair("work", last)));
}

TEST_F(SavingDrafts, AGuestWhoOnlyWatchesKeepsNothingUntilItIsTheHost) {
    shared.handle({{}, wire::Edited{1, 7, {1, 1, {edit::Paint{5, 8, 1, edit::kGround}}}}});
    shared.update(now);
    pass(1000, false);
    EXPECT_THAT(saved, IsEmpty());
    pass(1000, true);
    EXPECT_THAT(saved, ElementsAre(testing::Pair("work", draft())));
    EXPECT_EQ(draft().tile(5, 8), edit::kGround);
}

}  // namespace
}  // namespace piggyback::game
