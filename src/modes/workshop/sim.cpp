// The party builds a level. Its piglets wait in a playground, which only a plain client is shown.
#include "mode_table.hpp"
#include "rules.hpp"

namespace piggyback::sim::modes::workshop {

constinit const Mode kMode{
    .name = "workshop",
    .since = 2,
    .is_free_play = [](const World& /*world*/) { return true; },
};

}  // namespace piggyback::sim::modes::workshop
