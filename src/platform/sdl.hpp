#pragma once

#include <SDL.h>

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

}  // namespace piggyback::platform
