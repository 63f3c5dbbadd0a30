// The pieces as the library plays them, and where effects are heard.
#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "mode_view/mode_view.hpp"
#include "piggyback/platform/detail/music_mixer.hpp"
#include "world/stereo.hpp"

namespace piggyback::game {
namespace {

constexpr const char* kMusicAssets = PIGGYBACK_BUILD_DIR "/share/piggyback";

std::string music_of_look(const std::string& look) {
    const auto level = std::make_shared<content::Level>();
    level->bundle.map = "map.tmx";
    level->look = look;
    return mode_defaults::music({.level = {.content = level}}, kMusicAssets);
}

/// Of every look and mode, and of the ending.
std::set<std::string> wanted_pieces() {
    std::set<std::string> names{"ending"};
    const auto looks = nlohmann::json::parse(std::ifstream(std::string(kMusicAssets) + "/art/looks.json")).at("looks");
    for (const auto& look : looks.items()) names.insert(music_of_look(look.key()));
    for (const ModeEntry& mode : all_modes()) {
        for (std::uint8_t take = 0; take < 3; ++take) names.insert(mode.view->music({.take = take}, kMusicAssets));
    }
    return names;
}

TEST(Music, EachLookHasItsOwnPieceAndAnyOtherTheMeadows) {
    EXPECT_EQ(music_of_look("caves"), "caves");
    for (const char* unknown : {"", "swamp", "ending", "../sounds/jump"}) EXPECT_EQ(music_of_look(unknown), "meadow");
    EXPECT_EQ(wanted_pieces().size(), 22);
}

/// At a low rate, to be quick. scripts/measure_music.py takes the exact figures.
TEST(Music, EveryPieceIsLongStereoUnclippedAndGoesRoundWithoutAGap) {
    constexpr int kRate = 8000;
    for (const std::string& name : wanted_pieces()) {
        SCOPED_TRACE(name);
        const platform::Piece piece = platform::open_piece(std::filesystem::path(kMusicAssets) / "music", name);
        EXPECT_GE(piece.seconds, 90);
        std::vector<float> samples(2 * kRate / 2);
        double middle = 0;
        double side = 0;
        float peak = 0;
        double quietest = 1;
        const int halves = static_cast<int>(2 * piece.seconds) + 10;
        for (int half = 0; half < halves; ++half) {
            piece.play(kRate, samples);
            double power = 0;
            for (const float *at = samples.data(), *end = at + samples.size(); at != end; at += 2) {
                power += (at[0] + at[1]) * (at[0] + at[1]);
                side += (at[0] - at[1]) * (at[0] - at[1]);
                peak = std::max({peak, std::abs(at[0]), std::abs(at[1])});
            }
            middle += power;
            if (half >= halves - 14) quietest = std::min(quietest, power / (0.5 * kRate));
        }
        const double mean = middle / (0.5 * kRate * halves);
        EXPECT_LT(peak, 0.9);
        EXPECT_NEAR(10 * std::log10(mean / 4), -22, 2) << "dB of full scale";
        EXPECT_GT(side / middle, 0.02);
        EXPECT_GT(quietest / mean, 0.01);
    }
}

TEST(Effects, AreHeardWhereTheWindowShowsThemAlsoInAPane) {
    scene::Game game;
    game.camera() = {.position = {1000, 0}, .zoom = 2, .viewport = {800, 600}};
    EXPECT_DOUBLE_EQ(pan_of({1000, 50}, game.world()), 0);
    EXPECT_DOUBLE_EQ(pan_of({900, 50}, game.world()), -0.5);
    EXPECT_DOUBLE_EQ(pan_of({5000, 50}, game.world()), 1);

    const auto right_half = [](const scene::Camera& outer) {
        return Area{outer.to_world({400, 0}), outer.to_world({800, 600})};
    };
    Pane& pane = game.world().add_child("pane").add<Pane>(1, right_half);
    pane.camera.position = {-70, 0};
    EXPECT_DOUBLE_EQ(pan_of({-70, 0}, pane.content()), 0.5);
}

}  // namespace
}  // namespace piggyback::game
