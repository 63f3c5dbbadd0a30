#include "piggyback/sim/detail/credit.hpp"

#include <gmock/gmock.h>

#include "piggyback/sim/recorder.hpp"
#include "rig.hpp"

namespace piggyback::sim {
namespace {

Effort effort_of(int carrying, int falls, int longest_life, int jumps = 0) {
    Effort effort{.longest_life = longest_life};
    effort.feats[static_cast<int>(Feat::carrying)] = carrying;
    effort.feats[static_cast<int>(Feat::falls)] = falls;
    effort.feats[static_cast<int>(Feat::jumps)] = jumps;
    return effort;
}

TEST(Credits, NameTheLeadersShareATieAndLeaveNobodyOut) {
    using enum Credit::Kind;
    const std::vector efforts{effort_of(300, 2, 500), effort_of(0, 2, 900), effort_of(299, 1, 100, 7)};
    EXPECT_EQ(credits_for(efforts), (std::vector<Credit>{{carried_most, {0}, 300},
                                                         {fell_most, {0, 1}, 2},
                                                         {lasted_longest, {1}, 900},
                                                         {award, {2}, 7, Feat::jumps}}));
}

TEST(Credits, LeaveOutWhatNobodyDidOrAllDidAlikeButNotForSomeoneAlone) {
    using enum Credit::Kind;
    EXPECT_THAT(credits_for(std::vector{effort_of(0, 1, 900, 3), effort_of(0, 1, 900, 5)}),
                testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Credit::kind, award))));
    EXPECT_EQ(credits_for(std::vector{effort_of(40, 0, 900)}),
              (std::vector<Credit>{{carried_most, {0}, 40}, {lasted_longest, {0}, 900}}));
}

TEST(Efforts, AreCountedFromARecording) {
    const Level level = Rig({flag_at(1900)}, {}, {px(0, -200, 600, 0)}).level;
    Recorder recorder(1, 0);
    for (const PlayerId id : {1, 2}) recorder.perform(level, {.what = RecordedEvent::What::cast, .id = id});
    recorder.perform(level, {.what = RecordedEvent::What::begin});
    const PlayerId front = recorder.world().players[0].x > recorder.world().players[1].x ? 1 : 2;
    Inputs inputs{};
    inputs[front] = kRight;
    int until_fall = 0;
    for (; until_fall < 1000 && recorder.world().find(front)->presence != Presence::out; ++until_fall)
        recorder.step(level, inputs);
    for (int steps = 0; steps < 100; ++steps) recorder.step(level, {});

    const std::map<PlayerId, Effort> efforts = efforts_in(level, recorder.recording());
    EXPECT_EQ(efforts.at(front).of(Feat::falls), 1);
    EXPECT_EQ(efforts.at(front).longest_life, until_fall - 1);
    EXPECT_EQ(efforts.at(3 - front).of(Feat::falls), 0);
    EXPECT_EQ(efforts.at(3 - front).longest_life, until_fall + 100);
}

}  // namespace
}  // namespace piggyback::sim
