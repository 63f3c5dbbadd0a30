#include "prop_rules.hpp"

namespace piggyback::sim::props::glimmer {
namespace {

void appear(Arena& arena) {
    arena.each_prop(Kind::glimmer, [&](const Prop& ledge, PropState& state, int /*index*/) {
        state.on = is_lit(arena, ledge.box) == ledge.is_contrary;
    });
}

constexpr std::array kProperties{
    property::flag("shy", false, "it is there only while no light is on it", [](Prop& ledge, double holds) {
        ledge.is_contrary = holds != 0;
        ledge.one_way = true;
    })};
constexpr std::array kPresets{Preset{"shy"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::glimmer,
    .name = "glimmer",
    .since = 2,
    .summary = "A ledge that is there only while a lantern or a lamp shines on it",
    .traits = {.solid = true, .vanishes = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.react = appear},
};

}  // namespace piggyback::sim::props::glimmer
