#include "prop_rules.hpp"

namespace piggyback::sim::props::gate {
namespace {

Box withdrawn(const Prop& gate, Length progress) {
    return extended(gate.box, opposite(gate.facing), -progress);
}

constexpr std::array kProperties{property::facing(Side::up), property::speed(10)};
constexpr std::array kPresets{Preset{"facing"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::gate,
    .name = "gate",
    .summary = "A wall that withdraws while it works",
    .traits = {.solid = true, .resizes = true, .obeys_wires = true, .needs_wires = true},
    .properties = kProperties,
    .presets = kPresets,
    .resized = withdrawn,
};

}  // namespace piggyback::sim::props::gate
