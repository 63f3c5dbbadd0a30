// Only the scenery, behind a party that is being joined straight from the command line.
#include "ui/layers.hpp"
#include "world/scenery.hpp"

namespace piggyback::game {

void backdrop_screen(const Layers& layers, const Animation& animation) {
    add_scenery(layers.world, animation);
}

}  // namespace piggyback::game
