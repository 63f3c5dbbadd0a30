#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace piggyback::wire {

/// Limits on what players type, in code points.
inline constexpr std::size_t kNicknameLimit = 16;
inline constexpr std::size_t kPartyNameLimit = 32;
inline constexpr std::size_t kPasswordLimit = 64;
inline constexpr std::size_t kChatLimit = 120;

/// Why `text` is not 1 to `limit` printable characters, worded to follow its name: "is empty".
std::optional<std::string> text_problem(std::string_view text, std::size_t limit);

/// The first `limit` printable characters of `text`, as valid UTF-8.
std::string printable(std::string_view text, std::size_t limit);

}  // namespace piggyback::wire
