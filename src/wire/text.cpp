#include "piggyback/wire/text.hpp"

#include <fmt/core.h>
#include <utf8.h>

#include <algorithm>

namespace piggyback::wire {
namespace {

bool is_control(char32_t letter) {
    return letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
}

}  // namespace

std::optional<std::string> text_problem(std::string_view text, std::size_t limit) {
    if (text.empty()) return "is empty";
    if (!utf8::is_valid(text)) return "is not valid UTF-8";
    const std::u32string letters = utf8::utf8to32(text);
    if (letters.size() > limit) return fmt::format("is longer than {} characters", limit);
    if (std::ranges::any_of(letters, is_control)) return "has a control character";
    return std::nullopt;
}

std::string printable(std::string_view text, std::size_t limit) {
    // The extra NUL, dropped below, keeps a sequence that is cut short from being the end of the input.
    std::u32string letters = utf8::utf8to32(utf8::replace_invalid(std::string(text) + '\0'));
    std::erase_if(letters, is_control);
    return utf8::utf32to8(letters.substr(0, limit));
}

}  // namespace piggyback::wire
