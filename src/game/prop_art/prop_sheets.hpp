// The drawings in assets/art/props that several kinds of prop use.
#pragma once

#include "draw/sheets.hpp"

namespace piggyback::game {

namespace sheet {
inline constexpr Sheet kFace{"props/face", {32, 32}, 1, {16, 16}};
inline constexpr Sheet kBadge{"props/badge", {40, 40}, 9, {20, 20}};
inline constexpr Sheet kDot{"props/dot", {10, 10}, 1, {5, 5}};
inline constexpr Sheet kCoin{"props/coin", {40, 40}, 4, {20, 20}};
inline constexpr Sheet kOutline{"props/outline", {60, 60}, 1, {}, {10, 10}};
}  // namespace sheet

}  // namespace piggyback::game
