#pragma once

#include <cstdint>
#include <functional>

#include "input/couch.hpp"
#include "piggyback/scene/geometry.hpp"

namespace piggyback::game {

/// What a phone did as a touchpad. Its presses and releases take turns.
struct Touch {
    enum class Kind : std::uint8_t { move, press, release, pan, zoom, undo, redo, try_out };

    Kind kind = Kind::move;
    /// For move and pan: how far the fingers went, in the interface's units (1280 across, y down). For zoom, x is the
    /// factor, which is above 1 as they spread.
    scene::Vec2 by;
};

/// Set by whatever wants phones as touchpads, and cleared by it.
struct Touchpads {
    /// Null or false: that phone is a pad.
    std::function<bool(const Couch::Device&)> is_wanted;
    std::function<void(const Couch::Device&, const Touch&)> take;
    /// True: it is a pad for trying the level, and shows a "Build" button that sends try_out.
    std::function<bool(const Couch::Device&)> can_return;
};

}  // namespace piggyback::game
