#pragma once

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// Finds where the legs start, and which leg each prop is part of. Call it once the props and the spawn are in place.
void cut_into_legs(Level& level);

}  // namespace piggyback::content
