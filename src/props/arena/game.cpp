// An arena is not drawn: it says what the camera shows.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {

const PropArt props::arena{};

}  // namespace piggyback::game
