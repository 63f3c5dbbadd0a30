#pragma once

#include <filesystem>
#include <string>

namespace piggyback::content {

inline std::filesystem::path to_path(const std::string& utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

inline std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

}  // namespace piggyback::content
