// The panels are their game's to draw.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {

const PropArt props::board{};

}  // namespace piggyback::game
