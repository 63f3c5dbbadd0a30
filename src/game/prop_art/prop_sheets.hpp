// The drawings in assets/art/props that several kinds of prop use.
#pragma once

#include "draw/sheets.hpp"

namespace piggyback::game {

namespace sheet {
inline constexpr Sheet kFace{"props/face", {32, 32}, 1, {16, 16}};
inline constexpr Sheet kBadge{"props/badge", {40, 40}, 9, {20, 20}};
inline constexpr Sheet kDot{"props/dot", {10, 10}, 1, {5, 5}};
inline constexpr Sheet kCoin{"props/coin", {40, 40}, 4, {20, 20}};
inline constexpr Sheet kTruffle{"props/truffle", {44, 44}, 1, {22, 22}};
inline constexpr Sheet kOutline{"props/outline", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kWeight{"props/weight", {44, 44}, 1, {22, 22}};
inline constexpr Sheet kBead{"props/bead", {10, 10}, 1, {5, 5}};
inline constexpr Sheet kKeys{"props/keys", {40, 40}, 5, {20, 20}};
inline constexpr Sheet kEgg{"props/egg", {72, 50}, 3, {36, 27}};
}  // namespace sheet

enum KeysFrame : std::uint8_t { kLeftKeyFrame, kRightKeyFrame, kWalkKeysFrame, kJumpKeyFrame, kAllKeysFrame };

}  // namespace piggyback::game
