#include "prop_rules.hpp"

namespace piggyback::sim::props::bridge {
namespace {

Box grown(const Prop& bridge, Length progress) {
    return extended(bridge.box, bridge.facing, progress - path_length(bridge));
}

constexpr std::array kProperties{property::facing(Side::right), property::speed(12)};
constexpr std::array kPresets{Preset{"facing"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::bridge,
    .name = "bridge",
    .summary = "A solid that grows while it works",
    .traits = {.solid = true, .resizes = true, .obeys_wires = true, .needs_wires = true},
    .properties = kProperties,
    .presets = kPresets,
    .resized = grown,
};

}  // namespace piggyback::sim::props::bridge
