// docs/phones.md states these.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>

#include "piggyback/wire/basics.hpp"
#include "piggyback/wire/detail/rate_limit.hpp"

namespace piggyback::phones {

using wire::RateLimit;
using wire::Time;
using ConnectionId = std::uint64_t;

inline constexpr std::uint16_t kFirstPort = 5008;
inline constexpr std::uint16_t kLastPort = 5015;

/// Connections that are not a phone's: those that fetch a file, have yet to say hello, or are being closed.
inline constexpr std::size_t kMostStrangers = 128;
inline constexpr std::size_t kMostPhones = 32;
inline constexpr std::size_t kMostPasses = 256;
inline constexpr std::size_t kMostHeaderBytes = 8192;
inline constexpr std::size_t kMostMessageBytes = 2048;
/// Of one phone, while the window is stuck.
inline constexpr std::size_t kMostUntakenEvents = 1024;
/// With this many untaken, a phone's slides are added up.
inline constexpr std::size_t kMostSeparateSlides = 64;
/// Those in "held".
inline constexpr int kButtons = 5;
/// Of one slide.
inline constexpr double kMostWidths = 4;
inline constexpr double kMostScale = 16;

inline constexpr Time kStrangerTime = std::chrono::seconds(10);
/// How long a refusal may take to go out.
inline constexpr Time kClosingTime = std::chrono::seconds(1);
inline constexpr Time kReleaseTime = std::chrono::milliseconds(250);
inline constexpr Time kHangUpTime = std::chrono::seconds(5);
inline constexpr Time kBeatPeriod = std::chrono::milliseconds(200);

/// Its burst holds all that an honest phone can pile up during a stall of kHangUpTime.
inline const RateLimit kMessageRate{600, std::chrono::milliseconds(4)};
inline const RateLimit kCommandRate{60, std::chrono::milliseconds(50)};
inline const RateLimit kConnectionRateOfAddress{400, std::chrono::milliseconds(10)};
inline const RateLimit kGuessRateOfAddress{5, std::chrono::seconds(15)};
inline const RateLimit kGuessRateInAll{20, std::chrono::seconds(5)};

}  // namespace piggyback::phones
