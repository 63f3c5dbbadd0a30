#pragma once

#include <string>

#include "piggyback/content/map.hpp"

namespace piggyback::content {

/// A TMX or JSON map with those of its own properties set (an empty value removes one), and all else kept. TMX in UTF-8
/// keeps every other byte, and gets what Tiled would write. What XML cannot hold is left out of a value. Throws BadMap.
std::string with_properties(const std::string& map_text, const Properties& changes);

}  // namespace piggyback::content
