// A block is painted with the map, in the ground's tiles.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {

const PropArt props::block{.is_ground = true};

}  // namespace piggyback::game
