#include <fmt/core.h>
#include <utf8.h>

#include <random>

#include "piggyback/content/detail/level_file.hpp"
#include "piggyback/store/detail/level_folder.hpp"

namespace piggyback::store {
namespace {

/// With four bytes to a letter, and a number and an ending after them, this is within any system's 255.
constexpr std::size_t kLongestFileStem = 50;

bool is_fit_for_name(char32_t letter) {
    const bool is_control = letter < 0x20 || (letter >= 0x7f && letter <= 0xa0);
    // These would make the name read backward.
    const bool is_direction = (letter >= 0x2028 && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
    return !is_control && !is_direction &&
           std::u32string_view(U"<>:\"/\\|?*").find(letter) == std::u32string_view::npos;
}

}  // namespace

std::string file_name_for(const std::string& title) {
    std::u32string letters;
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(title))) {
        const char32_t kept = is_fit_for_name(letter) ? letter : U' ';
        if (kept != U' ' || !letters.ends_with(U' ')) letters += kept;
    }
    letters = letters.erase(0, letters.find_first_not_of(U" .-")).substr(0, kLongestFileStem);
    letters.erase(letters.find_last_not_of(U" .") + 1);
    const std::string name = utf8::utf32to8(letters);
    if (name.empty()) return "level";
    return content::is_device_name(name) ? "_" + name : name;
}

std::string random_id() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}", device(), device());
}

}  // namespace piggyback::store
