#include <gmock/gmock.h>

#include <map>

#include "prop_art/cue_reader.hpp"
#include "replay/replay_player.hpp"

namespace piggyback::game {
namespace {

/// Between them these use every prop of release 1.0.0. The counts are what that release played for them.
TEST(CueReader, FindsTheSoundsOfTheReleasedReplays) {
    constexpr double kFrameSeconds = 1.0 / 20;
    std::map<std::string, int> counts;
    for (const std::string level : {"1-2", "2-3", "3-3", "4-4", "5-3", "6-4"}) {
        ReplayPlayer player(std::make_shared<content::Replay>(
            content::load_replay(PIGGYBACK_TESTS_DIR "/release/1.0.0/level-" + level + ".json")));
        CueReader reader;
        while (player.is_playing()) {
            player.advance(kFrameSeconds);
            for (const Cue& cue : reader.read(player.view(), kFrameSeconds)) ++counts[cue.sound];
        }
    }
    EXPECT_EQ(counts, (std::map<std::string, int>{{"amber", 25},
                                                  {"checkpoint", 25},
                                                  {"cleared", 6},
                                                  {"coin", 32},
                                                  {"door", 7},
                                                  {"indoors", 33},
                                                  {"key", 6},
                                                  {"out", 15},
                                                  {"red", 15},
                                                  {"shield", 1},
                                                  {"spring", 1},
                                                  {"switch-off", 42},
                                                  {"switch-on", 58},
                                                  {"timer-won", 2}}));
}

}  // namespace
}  // namespace piggyback::game
