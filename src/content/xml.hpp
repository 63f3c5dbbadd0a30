#pragma once

#include "document.hpp"

namespace piggyback::content {

/// A TMX, TSX or TX file, in the shape that Tiled gives the same thing in JSON. Throws BadMap.
Json parse_xml(const std::string& bytes);

}  // namespace piggyback::content
