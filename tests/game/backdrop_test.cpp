#include "world/backdrop.hpp"

#include <SDL_surface.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>

#include "draw/asset_file.hpp"

namespace piggyback::game {
namespace {

class Backdrops : public testing::Test {
protected:
    std::vector<Look> all_looks() const {
        const nlohmann::json file = nlohmann::json::parse(read_asset(assets / "art/looks.json"));
        std::vector<Look> looks;
        content::Level level;
        for (const auto& row : file.at("looks").items()) {
            level.look = row.key();
            looks.push_back(find_look(level, assets));
        }
        return looks;
    }

    bool changes_in_a_second(Backdrop& backdrop) {
        for (int frame = 0; frame < 2; ++frame) {
            clock.now += std::chrono::seconds(1);
            canvas.begin();
            backdrop.draw(painter);
        }
        return canvas.differs_from_last();
    }

    std::filesystem::path assets = PIGGYBACK_BUILD_DIR "/share/piggyback";
    store::Settings settings;
    FrameClock clock;
    Animation animation{settings, clock};
    Canvas canvas;
    platform::Typeface typeface{assets / "fonts/latin.ttf", assets / "fonts/wide.ttf"};
    scene::Camera camera{.viewport = {320, 180}};
    Painter painter{canvas, typeface, assets / "art", camera};
};

TEST_F(Backdrops, EveryLookDrawsAndMovesUnlessMotionIsReduced) {
    const std::vector<Look> looks = all_looks();
    ASSERT_GE(looks.size(), 16U);
    for (Look look : looks) {
        SCOPED_TRACE(look.name);
        look.clouds = false;
        Backdrop backdrop(animation, look, {});
        settings.reduced_motion = false;
        EXPECT_TRUE(changes_in_a_second(backdrop));
        settings.reduced_motion = true;
        EXPECT_FALSE(changes_in_a_second(backdrop));
    }
}

TEST_F(Backdrops, EverySheetHasTheSizeThatItsRowGivesAndSomethingOnIt) {
    std::set<std::string> seen;
    for (const Look& look : all_looks()) {
        for (const LivingDetail& detail : look.details) {
            if (!seen.insert(detail.sheet).second) continue;
            SCOPED_TRACE(detail.sheet);
            const auto image = platform::Image::decode(read_asset(assets / "art" / (detail.sheet + ".svg")));
            const auto [w, h] = image.size();
            EXPECT_EQ(w, detail.cell.x * detail.frames);
            EXPECT_EQ(h, detail.cell.y);
            const auto* pixels = static_cast<const std::uint32_t*>(image.surface()->pixels);
            EXPECT_TRUE(std::any_of(pixels, pixels + std::ptrdiff_t{w} * h, [](std::uint32_t p) { return p != 0; }));
        }
    }
    EXPECT_FALSE(seen.empty());
}

TEST(LivingDetails, WhatFallsStaysInItsAreaAndIsUnseenWhenItStartsAgain) {
    const LivingDetail snow{.area = {{0, 100}, {1280, 300}}, .velocity = {-90, 40}};
    int restarts = 0;
    for (int step = 0; step < 2000; ++step) {
        const LivingDetail::Pose before = snow.pose(0, step * 0.01);
        const LivingDetail::Pose after = snow.pose(0, (step + 1) * 0.01);
        ASSERT_TRUE(snow.area.grown(0.001).overlaps({after.position, after.position}));
        if (after.position.y > before.position.y) continue;
        ++restarts;
        EXPECT_LT(std::max(before.alpha, after.alpha), 0.02);
    }
    EXPECT_EQ(restarts, 4);
}

TEST(LivingDetails, FramesThatBouncePlayForwardAndBack) {
    const LivingDetail swing{.frames = 3, .bounces = true, .fps = 1};
    std::vector<int> frames(6);
    for (int second = 0; second < 6; ++second) frames.at(second) = swing.pose(0, second + 0.5).frame;
    EXPECT_EQ(frames, (std::vector{2, 1, 0, 1, 2, 1}));
}

}  // namespace
}  // namespace piggyback::game
