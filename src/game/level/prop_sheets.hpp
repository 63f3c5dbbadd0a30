// The drawings in assets/art/props.
#pragma once

#include "draw/palette.hpp"
#include "draw/sheets.hpp"

namespace piggyback::game {

inline constexpr Color kGlow{255, 226, 140};
inline constexpr Color kMint{143, 224, 207};
inline constexpr Color kPink{255, 111, 176};
inline constexpr Color kStraw{240, 201, 148};

namespace sheet {
inline constexpr Sheet kKey{"props/key", {76, 76}, 3, {38, 38}};
inline constexpr Sheet kShield{"props/shield", {64, 64}, 1, {32, 32}};
inline constexpr Sheet kDoor{"props/door", {120, 114}, 2, {60, 110}};
inline constexpr Sheet kPadlock{"props/padlock", {40, 52}, 1, {20, 28}};
inline constexpr Sheet kArrow{"props/arrow", {40, 40}, 1, {20, 20}};
inline constexpr Sheet kFace{"props/face", {32, 32}, 1, {16, 16}};
inline constexpr Sheet kFlag{"props/flag", {66, 94}, 4, {14, 91}};
inline constexpr Sheet kButton{"props/button", {30, 30}, 3, {}, {13, 14}};
inline constexpr Sheet kLever{"props/lever", {48, 44}, 1, {24, 43}};
inline constexpr Sheet kBadge{"props/badge", {40, 40}, 9, {20, 20}};
inline constexpr Sheet kTick{"props/tick", {32, 32}, 1, {16, 16}};
inline constexpr Sheet kDot{"props/dot", {10, 10}, 1, {5, 5}};
inline constexpr Sheet kCoin{"props/coin", {40, 40}, 4, {20, 20}};
inline constexpr Sheet kClock{"props/clock", {72, 72}, 1, {36, 39}};
inline constexpr Sheet kGate{"props/gate", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kBridge{"props/bridge", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kLift{"props/lift", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kPlatform{"props/platform", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kLedge{"props/ledge", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kOutline{"props/outline", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kCrate{"props/crate", {60, 60}, 1, {}, {10, 10}};
inline constexpr Sheet kSpring{"props/spring", {50, 42}, 3, {25, 42}};
inline constexpr Sheet kFan{"props/fan", {50, 50}, 3, {0, 25}};
inline constexpr Sheet kWind{"props/wind", {200, 200}};
inline constexpr Sheet kLadder{"props/ladder", {50, 50}, 1, {}, {15, 0}};
inline constexpr Sheet kWater{"props/water", {200, 200}};
inline constexpr Sheet kWave{"props/wave", {50, 50}};
inline constexpr Sheet kSpike{"props/spike", {25, 25}, 1, {0, 12.5}};
inline constexpr Sheet kEmitter{"props/emitter", {50, 50}, 2, {25, 25}};
inline constexpr Sheet kSparkle{"props/sparkle", {44, 44}, 2, {22, 22}};
inline constexpr Sheet kOwl{"props/owl", {120, 158}, 3, {60, 0}};
inline constexpr Sheet kGlare{"props/glare", {200, 200}, 2};
inline constexpr Sheet kConfetti{"props/confetti", {14, 14}, 4, {7, 7}};
}  // namespace sheet

}  // namespace piggyback::game
