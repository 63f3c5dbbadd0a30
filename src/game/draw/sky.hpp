#pragma once

#include <array>

#include "draw/painter.hpp"

namespace piggyback::game {

/// From the top down.
using SkyColors = std::array<Color, 3>;

/// The pale middle keeps blue and peach from mixing to grey.
inline constexpr SkyColors kMeadowSky{{{146, 208, 236}, {208, 238, 226}, {255, 234, 196}}};

/// `down` is from 0 at the top of the picture to 1 at its bottom.
Color sky_color(const SkyColors& colors, double down);
/// Bands of flat colour, which cost less than a picture and fit any window.
void paint_sky(Painter& painter, const SkyColors& colors);

}  // namespace piggyback::game
