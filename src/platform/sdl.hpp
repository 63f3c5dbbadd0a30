#pragma once

#include <SDL.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>

namespace piggyback::platform {

[[noreturn]] inline void fail(const std::string& action) {
    throw std::runtime_error("cannot " + action + ": " + SDL_GetError());
}

template <typename Resource>
Resource* checked(Resource* resource, const std::string& action) {
    if (resource == nullptr) fail(action);
    return resource;
}

/// Copies and frees a string that SDL allocated.
inline std::string take(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
    return text != nullptr ? text : "";
}

/// SDL's paths are UTF-8 on every system.
inline std::string to_sdl(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path from_sdl(const std::string& path) {
    return std::u8string(path.begin(), path.end());
}

}  // namespace piggyback::platform
