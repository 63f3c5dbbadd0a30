#pragma once

#include "draw/drawables.hpp"

namespace piggyback::game {

struct Burst {
    /// A sprite with several frames is animated.
    Sprite sprite;
    int count = 8;
    double speed = 160;
    double seconds = 0.4;
    /// The speed at which they end up falling. Without it they fly out in an even ring and shrink; with it they are
    /// thrown up, and flutter down.
    double fall = 0;
};

/// Children of `parent` that fly from `at`, and then destroy themselves.
void add_burst(GameObject& parent, Vec2 at, const Burst& burst);

void throw_confetti(GameObject& parent, Vec2 at);

}  // namespace piggyback::game
