#include "prop_rules.hpp"

namespace piggyback::sim::props::block {
namespace {

constexpr std::array kPresets{Preset{"grow_up"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::block,
    .name = "block",
    .summary = "Ground whose size can depend on the party",
    .traits = {.solid = true},
    .presets = kPresets,
};

}  // namespace piggyback::sim::props::block
