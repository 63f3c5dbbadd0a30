#pragma once

#include <cstdint>

#include "draw/painter.hpp"

namespace piggyback::game {

/// The cells of sheet::kWorkshopIcons. The pointer's tip is at its cell's middle. It and the plug take the tint.
enum class BuildIcon : std::uint8_t {
    pointer,
    hand,
    ground,
    ground_box,
    eraser,
    plug,
    undo,
    redo,
    copy,
    bin,
    play,
    try_out,
    reach,
    locked,
    unlocked,
    settings,
    warning,
    tick,
    party,
    left,
    right,
    zoom_in,
    zoom_out,
    done,
    travel,
    stretch,
    more,
    region
};
static_assert(static_cast<int>(BuildIcon::region) + 1 == sheet::kWorkshopIcons.frames);

inline Sprite icon(BuildIcon which, Color tint = {}) {
    return {.sheet = sheet::kWorkshopIcons, .frame = static_cast<int>(which), .tint = tint};
}

}  // namespace piggyback::game
