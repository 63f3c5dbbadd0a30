#include "piggyback/sim/detail/truffle.hpp"
#include "prop_rules.hpp"

namespace piggyback::sim::props::truffle {

constinit const PropType kType{
    .kind = Kind::truffle,
    .name = "truffle",
    .since = 2,
    .summary = "A prize for extra teamwork, which the level does not need. It stays found when a leg is tried again",
    .traits = {.obeys_wires = true, .outlasts_retry = true, .is_scenery = true},
    .clearance = Clearance::middle,
    .rules = {.sense = [](Arena& arena) { collect_items(arena, Kind::truffle); }},
};

}  // namespace piggyback::sim::props::truffle

bool piggyback::sim::has_truffle(const World& world, const Level& level) {
    const std::vector<Prop>& props = layout_of(world, level);
    for (std::size_t index = 0; index < std::min(props.size(), world.props.size()); ++index) {
        if (props[index].kind == Kind::truffle && world.props[index].on) return true;
    }
    return false;
}
