// The one form of map that the workshop edits.
#pragma once

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// Whether the bundle's map is TMX and finite: what the workshop can edit.
bool is_plain_tmx(const Bundle& bundle);

/// The same level as such a map: from JSON, from an infinite map, or from what the Baker rewrote. An infinite map is
/// moved so that it begins at the origin. Throws BadMap.
Bundle as_plain_tmx(const Level& level);

}  // namespace piggyback::content
