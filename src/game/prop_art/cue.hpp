#pragma once

#include <optional>

#include "draw/painter.hpp"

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
    /// Words that float up from there, such as the points that it was worth.
    std::string text;
    /// A picture that swells and fades there.
    std::optional<Sprite> flash;
};

}  // namespace piggyback::game
