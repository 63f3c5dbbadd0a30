#include "piggyback/platform/detail/music_mixer.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>
#include <vector>

#include "piggyback/platform/detail/pan.hpp"

namespace piggyback::platform {
namespace {

/// The piece "left" is a steady half of full scale on the left, and any other is that on the right.
class MixingMusic : public testing::Test {
protected:
    static constexpr int kRate = 8000;

    Piece open(const std::string& name) {
        if (name == "missing") throw std::runtime_error("no such piece");
        ++opened[name];
        return {.play = [this, name](int /*rate*/, std::span<float> samples) {
            played[name] += samples.size();
            for (std::size_t at = 0; at < samples.size(); ++at)
                samples[at] = (at % 2 == 0) == (name == "left") ? 0.5F : 0;
        }};
    }

    /// Leaves in `left` and `right` the share of their pieces that is heard at the end.
    void run(double seconds) {
        std::vector<std::int16_t> samples(2 * static_cast<std::size_t>(seconds * kRate));
        mixer.render(kRate, samples);
        for (std::size_t at = 0; at < samples.size(); ++at) {
            double& side = at % 2 == 0 ? left : right;
            largest_step = std::max(largest_step, std::abs(samples[at] / 16384.0 - side));
            side = samples[at] / 16384.0;
        }
    }

    void SetUp() override {
        mixer.fade_to("left");
        run(0.1);
        ASSERT_NEAR(left, 1, 0.01);
        largest_step = 0;
    }

    void TearDown() override { EXPECT_LT(largest_step, 0.01) << "a click"; }

    std::map<std::string, int> opened;
    std::map<std::string, std::size_t> played;
    MusicMixer mixer{[this](const std::string& name) { return open(name); }};
    double left = 0;
    double right = 0;
    double largest_step = 0;
};

TEST_F(MixingMusic, ACrossFadeKeepsThePowerAndThenStopsTheOldPiece) {
    mixer.fade_to("right");
    run(MusicMixer::kCrossFadeSeconds / 2);
    EXPECT_NEAR(left, right, 0.02);
    EXPECT_NEAR(std::hypot(left, right), 1, 0.01);
    run(MusicMixer::kCrossFadeSeconds);
    EXPECT_EQ(left, 0);
    EXPECT_NEAR(right, 1, 0.01);
    const std::size_t before = played["left"];
    run(1);
    EXPECT_EQ(played["left"], before);
}

TEST_F(MixingMusic, ThePieceThatPlaysIsNotRestartedAndOneThatIsMissingChangesNothing) {
    mixer.fade_to("left");
    EXPECT_THROW(mixer.fade_to("missing"), std::runtime_error);
    run(0.5);
    EXPECT_NEAR(left, 1, 0.01);
    EXPECT_EQ(opened["left"], 1);
}

TEST_F(MixingMusic, ARecentPieceGoesOnAndAnOldOneStartsAfresh) {
    const auto visit = [&](std::size_t count, double seconds) {
        for (std::size_t other = 0; other < count; ++other) {
            mixer.fade_to(std::to_string(other));
            run(seconds);
        }
        mixer.fade_to("left");
        run(2);
    };
    visit(MusicMixer::kKeptPieces + 1, 0.1);
    EXPECT_EQ(opened["left"], 1) << "it was still fading out";
    visit(MusicMixer::kKeptPieces - 1, 2);
    EXPECT_EQ(opened["left"], 1);
    visit(2 * MusicMixer::kKeptPieces, 2);
    EXPECT_EQ(opened["left"], 2);
}

TEST_F(MixingMusic, ItDucksForAsLongAsAskedAtAnyVolume) {
    mixer.set_volume(0.5);
    mixer.duck(2);
    mixer.duck(0.1);
    for (const double seconds : {0.2, 1.7}) {
        run(seconds);
        EXPECT_NEAR(left, 0.5 * MusicMixer::kDuckedGain, 0.01);
    }
    run(1.2);
    EXPECT_NEAR(left, 0.5, 0.01);
}

TEST_F(MixingMusic, APauseIsSilentAtOnceAndKeepsThePlace) {
    mixer.pause(true);
    run(0.05);
    EXPECT_EQ(left, 0);
    const std::size_t before = played["left"];
    run(1);
    EXPECT_EQ(played["left"], before);
    mixer.pause(false);
    run(0.05);
    EXPECT_NEAR(left, 1, 0.01);
}

TEST(Pan, TurnsDownOnlyTheFarSideAndNeverToNothing) {
    using Levels = std::pair<std::uint8_t, std::uint8_t>;
    EXPECT_EQ(pan_levels(0), Levels(255, 255));
    EXPECT_EQ(pan_levels(-1), Levels(255, 64));
    EXPECT_EQ(pan_levels(0.5), Levels(159, 255));
    EXPECT_EQ(pan_levels(7), pan_levels(1));
}

}  // namespace
}  // namespace piggyback::platform
