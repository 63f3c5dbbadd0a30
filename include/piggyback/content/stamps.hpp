// A map as a list of pictures to draw, so that Tiled's rules of placement exist once.
#pragma once

#include <functional>

#include "piggyback/content/map.hpp"

namespace piggyback::content {

struct Stamp {
    std::size_t picture = 0;
    Area source;
    /// Where the source's top left corner goes, and from there its top edge and its left edge.
    Point corner;
    Point across;
    Point down;
    Tint tint{};
};

/// In pixels: the map's area, grown to wherever its layers' offsets move it.
Area extent(const Map& map);

/// What Tiled shows, back to front, without the outlines and text of objects that are not tiles.
void each_stamp(const Map& map, const std::function<void(const Stamp&)>& draw);

}  // namespace piggyback::content
