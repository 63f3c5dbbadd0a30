// An empty field with no goal, which never ends.
#include "mode_table.hpp"
#include "rules.hpp"

namespace piggyback::sim::modes::playground {

constinit const Mode kMode{
    .name = "playground",
    .is_recorded = false,
    .is_free_play = [](const World& world) { return world.props.empty(); },
    .finish_step = run_props,
};

}  // namespace piggyback::sim::modes::playground
