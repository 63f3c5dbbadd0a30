#include <gmock/gmock.h>

#include <set>

#include "piggyback/sim/recorder.hpp"
#include "support/race_mode.hpp"

namespace piggyback::sim {
namespace {

/// Player 2 runs until it is over.
Recorder race(const Level& level) {
    Recorder recorder(1, 0);
    for (const PlayerId id : {1, 2, 3}) recorder.perform(level, {.what = RecordedEvent::What::cast, .id = id});
    recorder.perform(level, {.what = RecordedEvent::What::begin});
    for (int steps = 0; steps < 1000 && !recorder.world().cleared; ++steps) recorder.step(level, {0, 0, kRight});
    return recorder;
}

TEST(Mode, EndsWithPlacingsAndTeamsThatIncludeThoseInBubbles) {
    const Level level = tests::race_rules();
    World world = race(level).world();
    EXPECT_EQ(world.clock, 100);
    drop_out(world, level, 1);
    EXPECT_THAT(outcome_of(world, level).placings,
                testing::ElementsAre(Placing{1, 2, 2}, Placing{2, 1, 1}, Placing{3, 2, 2}));
}

TEST(Mode, HasItsStateHashedAndChecked) {
    const Level level = tests::race_rules();
    const World world = race(level).world();
    World other = world;
    ++other.mode_state[1];
    EXPECT_NE(hash(other), hash(world));
    EXPECT_TRUE(belongs_to(other, level));
    other.mode_state.pop_back();
    EXPECT_FALSE(belongs_to(other, level));
}

TEST(Mode, PlaysOldAndNewRulesSideBySide) {
    Level level = tests::race_rules();
    const Recorder old_race = race(level);
    level.rules_version = 2;
    EXPECT_EQ(race(level).world().clock, 50);

    level.rules_version = 1;
    Playback playback(level, old_race.recording());
    while (playback.step()) continue;
    EXPECT_EQ(playback.world(), old_race.world());
}

TEST(ModeTable, HasDistinctNamesAndNothingNewerThanTheRules) {
    std::set<std::string_view> names;
    for (const Mode* mode : all_modes()) {
        EXPECT_TRUE(names.insert(mode->name).second) << mode->name;
        EXPECT_LE(mode->since, kRulesVersion) << mode->name;
        const bool is_released = mode->name == "playground" || mode->name == "level" || mode->name == "dash";
        EXPECT_EQ(mode->since == 1, is_released) << mode->name;
    }
}

}  // namespace
}  // namespace piggyback::sim
