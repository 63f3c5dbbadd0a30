#pragma once

#include <cstdint>

#include "piggyback/scene/geometry.hpp"

namespace piggyback::game {

using scene::Vec2;

/// A drawing in assets/art: `frames` cells side by side.
struct Sheet {
    const char* name = "";
    Vec2 cell;
    int frames = 1;
    /// The point of a cell that is put at the object's position.
    Vec2 anchor;
    /// When sliced: how much at each side, and at the top and the bottom, is not repeated.
    Vec2 cap;
};

namespace sheet {
inline constexpr Sheet kPiggy{"piggy", {72, 72}, 9, {36, 66}};
inline constexpr Sheet kStatue{"props/statue", {72, 72}, 2, {36, 66}};
inline constexpr Sheet kMarkings{"markings", {20, 20}, 8, {10, 10}};
/// Anchored at the top of the head.
inline constexpr Sheet kHats{"hats", {72, 72}, 22, {36, 41}};
inline constexpr Sheet kHighlight{"highlight", {180, 180}, 1, {90, 90}};
inline constexpr Sheet kOwnMark{"own-mark", {24, 20}, 1, {12, 20}};
inline constexpr Sheet kPuff{"puff", {20, 20}, 1, {10, 10}};
inline constexpr Sheet kPointer{"props/pointer", {24, 24}, 1, {12, 12}};
inline constexpr Sheet kMarker{"marker", {44, 60}, 1, {22, 57}};
inline constexpr Sheet kEmotes{"emotes", {56, 58}, 4, {28, 56}};
inline constexpr Sheet kIcons{"icons", {32, 32}, 5, {16, 16}};
inline constexpr Sheet kWorkshopIcons{"workshop_icons", {48, 48}, 28, {24, 24}};
inline constexpr Sheet kBubble{"props/bubble", {84, 84}, 1, {42, 42}};
inline constexpr Sheet kTick{"props/tick", {32, 32}, 1, {16, 16}};
inline constexpr Sheet kSparkle{"props/sparkle", {44, 44}, 2, {22, 22}};
inline constexpr Sheet kConfetti{"props/confetti", {14, 14}, 4, {7, 7}};
inline constexpr Sheet kClouds{"clouds", {240, 100}, 3, {120, 50}};
inline constexpr Sheet kSun{"sun", {240, 240}, 1, {120, 120}};
inline constexpr Sheet kFarHills{"hills-far", {1284, 280}, 1, {0, 279}};
inline constexpr Sheet kNearHills{"hills-near", {1284, 210}, 1, {0, 209}};
inline constexpr Sheet kMeadow{"meadow", {1284, 60}, 1, {0, 59}};
inline constexpr Sheet kPebbles{"pebbles", {1284, 40}, 1, {0, 0}};
inline constexpr Sheet kHedge{"hedge", {120, 124}, 1, {106, 120}};
}  // namespace sheet

enum Icon : std::uint8_t { kLockIcon, kCrownIcon, kWeakLinkIcon, kPreviousIcon, kNextIcon };

}  // namespace piggyback::game
