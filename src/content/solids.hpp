#pragma once

#include <vector>

#include "piggyback/content/map.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::content {

/// The box in the world around these points of the map.
sim::Box box_around(const std::vector<Point>& points, double scale);
/// An object's outline in the map.
std::vector<Point> outline_of(const Map& map, const Layer& layer, const Object& object);

/// With names in lower case. `own` wins over `inherited`.
Properties merged(const Properties& inherited, const Properties& own);

bool says_solid(const Properties& properties);
/// Whether all that is in the layer is solid, by its name or its properties.
bool is_marked(const Layer& layer);
/// Whether it is taken for ground in another game's map that marks nothing as solid.
bool sounds_solid(const Map& map, const Layer& layer);

struct Solids {
    std::vector<sim::Box> boxes;
    /// Where they are not as Tiled shows them. Each names its layer.
    std::vector<std::string> problems;
};

/// What the map marks as solid, within `view`. With `guessing`, a map that marks nothing gets the layers whose names
/// sound like ground. Throws BadMap.
Solids find_solids(const Map& map, double scale, const sim::Box& view, bool guessing);

}  // namespace piggyback::content
