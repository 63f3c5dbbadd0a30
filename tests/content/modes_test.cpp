#include "piggyback/content/detail/modes.hpp"

#include <gmock/gmock.h>

#include "draft.hpp"
#include "piggyback/content/detail/workshop.hpp"
#include "piggyback/content/tables.hpp"

namespace piggyback::content {
namespace {

constexpr const char* kAssets = PIGGYBACK_BUILD_DIR "/share/piggyback";

TEST(EveryMode, HasBotsThatPlayItAndReplaysThatVerify) {
    std::vector<std::string> ids = mode_ids();
    ids.insert(ids.end(), {"1-1", "race-1-1"});
    std::vector<const sim::Mode*> modes;
    for (const std::string& id : ids) {
        SCOPED_TRACE(id);
        const auto level = std::make_shared<const Level>(open_level(kAssets, id));
        const sim::Mode& mode = *modes.emplace_back(&mode_of(*level));
        const int players = std::max(mode.least_players, 2);
        const Played played =
            play_with_bots(id, level, 1, mode.is_recorded && !mode.is_scored ? 20'000 : 1000, players);
        EXPECT_NE(played.world.players, play_with_bots(id, level, 1, 0, players).world.players);
        EXPECT_THAT(sim::outcome_of(played.world, level->rules).placings, testing::SizeIs(players));
        // These two have no clock and no end, and so no replay.
        if (id == kPlaygroundId || id == kWorkshopId) {
            EXPECT_EQ(played.replay.recording.ticks, 0);
            continue;
        }
        const Played again = verify(read_replay(write_replay(played.replay)));
        EXPECT_EQ(again.world, played.world);
        EXPECT_EQ(again.replay.id, id);
    }
    EXPECT_THAT(modes, testing::UnorderedElementsAreArray(sim::all_modes()));
}

TEST(ModeProperty, MeansNothingInTheFirstFormat) {
    Draft draft;
    draft.properties["mode"] = "dash";
    EXPECT_EQ(mode_of(draft.load()).name, "level");
}

TEST(ReplayRules, AreThoseOfItsLevel) {
    Level level = open_level(kAssets, kDashId);
    level.rules.rules_version = sim::kRulesVersion + 1;
    const std::string text = write_replay(play_with_bots(kDashId, std::make_shared<Level>(level), 1, 10, 1).replay);
    EXPECT_THAT([&] { read_replay(text); }, testing::ThrowsMessage<BadReplay>(testing::HasSubstr("newer Piggyback")));
}

}  // namespace
}  // namespace piggyback::content
