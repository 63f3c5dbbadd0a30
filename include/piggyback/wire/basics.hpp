#pragma once

#include <chrono>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace piggyback::wire {

using Bytes = std::string;
using ByteView = std::string_view;

/// A span, or a moment counted from any fixed origin.
using Time = std::chrono::microseconds;
inline constexpr Time kNever = Time::max();

inline constexpr std::uint16_t kFirstPort = 5000;
inline constexpr std::uint16_t kLastPort = 5007;
inline constexpr int kNativeVersion = 1;
/// A connection that is silent this long is over.
inline constexpr std::chrono::seconds kSilenceLimit{5};
/// A native link that is silent this long is taken for dead: the player waits in a bubble, and the client dials again.
inline constexpr std::chrono::milliseconds kDropOutTime{1200};
/// A call that comes this long after its deadline means that this process was suspended, so the other end is not blamed
/// for the silence.
inline constexpr std::chrono::milliseconds kOversleep{250};
/// How often a plain server sends STATE_SHORT.
inline constexpr std::chrono::milliseconds kPlainPeriod{30};

/// What the other end sent makes no sense; `what()` says why.
class Malformed : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace piggyback::wire
