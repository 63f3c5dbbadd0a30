#include "saves/progress.hpp"

#include <gmock/gmock.h>

#include <fstream>

#include "piggyback/sim/detail/looks.hpp"
#include "piggyback/store/detail/writer.hpp"
#include "support/small_level.hpp"
#include "support/temp_folder.hpp"

namespace piggyback::game {
namespace {

/// The worlds 7, 1 and 40, in that order. Par is 10 s, but for the last level, where it is no time.
class SmallCampaign : public testing::Test {
protected:
    std::filesystem::path write_levels() const {
        const std::filesystem::path maps = folder.path / "levels";
        std::filesystem::create_directory(maps);
        std::ofstream(maps / "playlist.json") << R"({"version": 1, "groups": [
            {"id": "7", "levels": ["7-1", "7-2"]}, {"id": "1", "levels": ["dash", "1-1"]}]})";
        for (const std::string id : {"7-1", "7-2", "1-1", "40-1"}) {
            std::ofstream(maps / (id + ".tmx"))
                << tests::small_map("Small", tests::far_door(), "", {{"Par", id == "40-1" ? "soon" : "10"}});
        }
        return folder.path;
    }

    Gains clear(const std::string& id, std::optional<sim::Step> time = 2000, bool has_truffle = false) {
        return keep_clear(levels, {id, 2, time, has_truffle});
    }

    tests::TempFolder folder;
    store::Writer writer{folder.path};
    LevelCatalog levels{write_levels(), writer.records};
};

TEST_F(SmallCampaign, TheBestTimeOfAnOwnLevelFollowsItsContentAndIsNoProgress) {
    const auto best_before = [this](const content::SharedLevel& level, sim::Step time) {
        return keep_own_clear(writer.records, *level, {"", 2, time}).earlier_best;
    };
    EXPECT_EQ(best_before(tests::small_level(tests::far_door(), "Old name"), 900), std::nullopt);
    EXPECT_EQ(best_before(tests::small_level(tests::far_door(), "New name"), 800), 900);
    EXPECT_EQ(best_before(tests::small_level(tests::door_at_spawn(), "New name"), 700), std::nullopt);
    EXPECT_FALSE(levels.has_progress());
}

TEST_F(SmallCampaign, NamesLevelsByTheirWorldAndNeverByTheirId) {
    const Strings strings(PIGGYBACK_BUILD_DIR "/share/piggyback/strings", "en");
    EXPECT_EQ(levels.full_name(strings, "7-2"), "Circus 2: Small");
    EXPECT_EQ(levels.place_name(strings, "40-1"), "World 3.1");
    EXPECT_EQ(levels.full_name(strings, "9-9", "The host's own"), "The host's own");
}

TEST_F(SmallCampaign, ContinuesAtTheFirstLevelNotClearedThatCanBePlayed) {
    EXPECT_EQ(levels.first_uncleared(), "7-1");
    clear("7-1", std::nullopt);
    clear("1-1");
    EXPECT_EQ(levels.first_uncleared(), "7-2");
    EXPECT_EQ(levels.first_uncleared([](const std::string& id) { return id != "7-2"; }), "40-1");
    EXPECT_EQ(levels.first_uncleared([](const std::string& id) { return id == "1-1"; }), "1-1");
}

TEST_F(SmallCampaign, CountsClearsParsTrufflesAndWorlds) {
    clear("7-1", 1001, true);
    clear("1-1", 1500);
    EXPECT_EQ(clear("1-1", 1000).earlier_best, 1500);
    clear("40-1", 1);
    clear("9-9", 1, true);
    const Progress progress(levels);
    EXPECT_FALSE(progress.find("7-1")->has_beaten_par);
    EXPECT_TRUE(progress.find("1-1")->has_beaten_par);
    const auto [all, cleared, truffles, pars, worlds, finished, time] = progress.totals();
    EXPECT_EQ(std::tuple(all, cleared, truffles, pars, worlds, finished, time), std::tuple(4, 3, 1, 1, 3, 2, 2002));
    EXPECT_EQ(writer.records.truffle_count(), 1);
}

TEST_F(SmallCampaign, CelebratesAWorldAndTheEndInWhateverOrderTheyAreCleared) {
    EXPECT_FALSE(clear("7-2").finishes_world);
    EXPECT_TRUE(clear("7-1").finishes_world);
    EXPECT_FALSE(clear("7-1").finishes_world);
    EXPECT_TRUE(clear("7-2").finishes_world) << "played through once more";
    EXPECT_TRUE(clear("40-1").ends_campaign) << "the last in the playlist";
    EXPECT_TRUE(clear("1-1").ends_campaign) << "the last that was left";
    EXPECT_FALSE(clear("1-1").ends_campaign);
}

TEST_F(SmallCampaign, AnnouncesAHatOnceWhenItsPriceIsReached) {
    ASSERT_EQ(sim::kHatPrices.front(), 2);
    EXPECT_EQ(clear("7-1", 2000, true).hat, 0);
    EXPECT_FALSE(clear("7-1", 2000, true).is_new_truffle);
    EXPECT_EQ(clear("7-2", std::nullopt, true).hat, sim::kFreeHatCount + 1);
    EXPECT_EQ(clear("7-2", 2000, true).hat, 0);
    EXPECT_EQ(clear("1-1", 2000, true).hat, 0);
}

}  // namespace
}  // namespace piggyback::game
