// How the game's own tilesets are laid out. scripts/make_tilesets.py makes them.
#pragma once

#include <cstdint>

namespace piggyback::content::stock_tiles {

inline constexpr int kPixels = 100;
inline constexpr int kColumns = 8;
/// The sides on which a tile of ground has an edge. The first sixteen tiles are numbered by their sum.
enum OpenSide : std::uint8_t { kOpenUp = 1, kOpenRight = 2, kOpenDown = 4, kOpenLeft = 8 };
/// Where each further kind begins.
inline constexpr int kInsides = 16;
inline constexpr int kTops = 20;
inline constexpr int kStanding = 24;
inline constexpr int kHanging = 32;
inline constexpr int kTall = 36;
inline constexpr int kCount = 40;

/// How many rows above a decoration the ground that holds it is.
constexpr int rows_to_support(int id) {
    if (id >= kTall) return id % 2 == 0 ? -2 : -1;
    return id >= kHanging ? 1 : -1;
}

}  // namespace piggyback::content::stock_tiles
