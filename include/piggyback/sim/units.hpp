#pragma once

#include <chrono>
#include <cstdint>

namespace piggyback::sim {

/// Lengths are whole 240ths of a pixel, in which the jump arc is exact. `y` points up.
using Length = std::int32_t;
using Step = std::int64_t;
/// From 1; 0 is nobody.
using PlayerId = std::int32_t;
/// A player's id, or kFirstProp plus a prop's index.
using BodyId = std::int32_t;

inline constexpr Length kPixel = 240;
inline constexpr int kBodyPixels = 50;
inline constexpr Length kBodySize = kBodyPixels * kPixel;
inline constexpr std::chrono::milliseconds kStepTime{10};
inline constexpr int kStepsInSecond = std::chrono::seconds(1) / kStepTime;
inline constexpr int kMaxPlayers = 64;
inline constexpr BodyId kFirstProp = kMaxPlayers + 1;

constexpr double to_pixels(Length length) {
    return static_cast<double>(length) / kPixel;
}

constexpr double to_seconds(Step steps) {
    return std::chrono::duration<double>(steps * kStepTime).count();
}

struct Box {
    Length left = 0;
    Length bottom = 0;
    Length right = 0;
    Length top = 0;

    constexpr bool shares_columns(const Box& other) const { return left < other.right && other.left < right; }
    constexpr bool shares_rows(const Box& other) const { return bottom < other.top && other.bottom < top; }
    constexpr bool overlaps(const Box& other) const { return shares_columns(other) && shares_rows(other); }
    constexpr Box moved(Length dx, Length dy) const { return {left + dx, bottom + dy, right + dx, top + dy}; }
    constexpr Box grown(Length dx, Length dy) const { return {left - dx, bottom - dy, right + dx, top + dy}; }
    constexpr Length middle_x() const { return (left + right) / 2; }
    constexpr Length middle_y() const { return (bottom + top) / 2; }
    constexpr bool is_empty() const { return left >= right || bottom >= top; }
    bool operator==(const Box&) const = default;
};

}  // namespace piggyback::sim
