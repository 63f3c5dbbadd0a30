// docs/maps.md states these.
#pragma once

#include <cstddef>
#include <cstdint>

namespace piggyback::content {

inline constexpr std::size_t kMostBytes = std::size_t{16} << 20;
inline constexpr int kWidestMap = 1024;
inline constexpr int kWidestPicture = 8192;
inline constexpr int kDeepestNesting = 32;
/// No coordinate or length is beyond this, so that none of their sums overflows.
inline constexpr int kFurthest = 1'000'000;

inline constexpr std::int64_t kMostCells = std::int64_t{16} << 20;
inline constexpr std::int64_t kMostPixels = std::int64_t{128} << 20;
inline constexpr std::int64_t kMostLayers = 256;
inline constexpr std::int64_t kMostTiles = 131'072;
inline constexpr std::int64_t kMostObjects = 50'000;
inline constexpr std::int64_t kMostFrames = 131'072;
inline constexpr std::int64_t kMostTexts = 1024;
inline constexpr std::size_t kLongestText = 2000;
inline constexpr int kMostParallax = 100;
inline constexpr std::size_t kMostPlanes = 24;
/// Each way, for a picture that repeats both ways.
inline constexpr int kMostRepeats = 1024;
/// Bytes of properties, names and points, counted again for each object or layer that inherits them.
inline constexpr std::int64_t kMostInherited = std::int64_t{64} << 20;

/// A .piggy file, both packed and unpacked.
inline constexpr std::size_t kMostPackBytes = std::size_t{32} << 20;
inline constexpr std::size_t kMostPackEntries = 4096;
inline constexpr std::size_t kLongestEntryName = 1000;

/// In the world's pixels, from the origin.
inline constexpr int kFurthestInWorld = 100'000;
/// Pieces of solid ground, where a large one counts once for each square of sim::Ground that it touches.
inline constexpr std::int64_t kMostSolids = 1'000'000;
inline constexpr std::size_t kMostProblems = 200;
inline constexpr std::size_t kLongestFormula = 200;
inline constexpr std::size_t kLongestPlan = std::size_t{64} << 10;

}  // namespace piggyback::content
