// The crown is its game's to draw.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {

const PropArt props::spot{};

}  // namespace piggyback::game
