#pragma once

#include <optional>

#include "draw/area.hpp"

namespace piggyback::game {

/// A sound, and perhaps particles, for something that has just happened.
struct Cue {
    const char* sound = "";
    int sparkles = 0;
    /// Otherwise it is heard only from on or near the screen.
    bool heard_everywhere = false;
    bool confetti = false;
    /// Where it happened; by default, the prop's box.
    std::optional<Area> area;
};

}  // namespace piggyback::game
