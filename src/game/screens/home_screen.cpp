// The home page over the scenery. Coming here leaves any party.
#include "input/pad_locks.hpp"
#include "screens/dropped_files.hpp"
#include "ui/layers.hpp"
#include "world/parade.hpp"
#include "world/scenery.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {

void home_screen(const Layers& layers, Navigator& navigator, Toasts& toasts, Connector& connector, Joining& joining,
                 MyLevels& my_levels, PadLocks& pads, const WorldServices& services) {
    connector.end_session();
    pads.release_all();
    services.sounds.play_music(kTitleMusic);
    add_scenery(layers.world, services.animation);
    accept_dropped_files(layers.over_pages, services.strings, navigator, toasts, connector, joining, my_levels);
    add_parade(layers.world, services.animation, 1);
    navigator.open(PageId::home, true);
}

}  // namespace piggyback::game
