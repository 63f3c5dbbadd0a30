// A tip names keys, which a prop's art does not know. The level's view draws it.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {

const PropArt props::tip{.wiring = WiringStyle::none, .thumbnail_weight = 0};

}  // namespace piggyback::game
