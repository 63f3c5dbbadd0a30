#include <fmt/core.h>
#include <gtest/gtest.h>

#include "input/late_jumps.hpp"
#include "saves/look_names.hpp"
#include "text/strings.hpp"

namespace piggyback::game {
namespace {

TEST(LookNames, AreTranslatedAndReadBack) {
    const Strings strings(PIGGYBACK_BUILD_DIR "/share/piggyback/strings", "en");
    for (const std::string_view name : kColourNames) EXPECT_TRUE(strings.has(fmt::format("colour.{}", name))) << name;
    for (const std::string_view name : kHatNames) EXPECT_TRUE(strings.has(fmt::format("hat.{}", name))) << name;
    EXPECT_EQ(choice_named(kHatNames, "none"), 0);
    EXPECT_EQ(choice_named(kHatNames, "teacup"), sim::kFreeHatCount);
    EXPECT_EQ(choice_named(kHatNames, ""), std::nullopt);
    EXPECT_EQ(choice_named(kColourNames, "mauve"), std::nullopt);
}

TEST(LateJumps, LastUntilThatDeviceHasPaused) {
    using std::chrono::milliseconds;
    constexpr milliseconds kJump{1050};
    LateJumps jumps(milliseconds{0});
    for (int count = 1; count <= 5; ++count) EXPECT_FALSE(jumps.is_meant("jumping", count * kJump));
    EXPECT_TRUE(jumps.is_meant("reading", 5 * kJump));
    EXPECT_TRUE(jumps.is_meant("jumping", 7 * kJump));
    EXPECT_TRUE(jumps.is_meant("jumping", 7 * kJump + milliseconds{100}));
}

}  // namespace
}  // namespace piggyback::game
