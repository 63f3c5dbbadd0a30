#include "prop_rules.hpp"

namespace piggyback::sim::props::lamp {
namespace {

/// PropState::on says that it is on its way back.
void wander(Arena& arena, int index) {
    const Prop& lamp = arena.props[index];
    PropState& state = arena.world.props[index];
    if (!arena.is_active(index)) return;
    state.progress = std::clamp(state.progress + (state.on ? -lamp.speed : lamp.speed), 0, path_length(lamp));
    if (state.progress == (state.on ? 0 : path_length(lamp))) state.on = !state.on;
}

constexpr std::array kProperties{property::range(3, "of its light"), property::travel_x(), property::travel_y(),
                                 property::speed(2.5)};
constexpr std::array kPresets{Preset{"range"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::lamp,
    .name = "lamp",
    .since = 2,
    .summary = "A light that shines while it works. With a path, it shuttles along that",
    .traits = {.obeys_wires = true, .harmless = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.drive = wander},
};

}  // namespace piggyback::sim::props::lamp
