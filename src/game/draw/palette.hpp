#pragma once

#include <array>
#include <cmath>

#include "piggyback/platform/image.hpp"
#include "piggyback/sim/detail/looks.hpp"

namespace piggyback::game {

using platform::Color;

// Only characters and their markers use the body colours; everything else keeps clear of them.
inline constexpr std::array<Color, 8> kBodyColors{{{232, 65, 66},
                                                   {247, 147, 30},
                                                   {250, 214, 60},
                                                   {76, 187, 90},
                                                   {66, 165, 245},
                                                   {40, 56, 140},
                                                   {160, 90, 210},
                                                   {245, 245, 245}}};

constexpr Color body_color(sim::Look look) {
    return kBodyColors.at(look.colour);
}

constexpr Color mixed(Color from, Color to, double along) {
    const auto mix = [along](double a, double b) { return static_cast<std::uint8_t>(std::lerp(a, b, along)); };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

inline constexpr Color kInk{59, 42, 58};
inline constexpr Color kSoftInk{128, 104, 112};
inline constexpr Color kCream{255, 243, 212};
inline constexpr Color kPaper{255, 252, 228};
inline constexpr Color kPeach{255, 216, 168};
inline constexpr Color kCoral{255, 157, 140};
inline constexpr Color kMuted{232, 221, 200};
inline constexpr Color kSoil{139, 69, 19};
inline constexpr Color kGlow{255, 226, 140};
inline constexpr Color kMint{143, 224, 207};
inline constexpr Color kPink{255, 111, 176};
inline constexpr Color kBrass{230, 184, 102};
inline constexpr Color kLilac{205, 180, 240};
inline constexpr Color kStraw{240, 201, 148};

}  // namespace piggyback::game
