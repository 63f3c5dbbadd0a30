#include "prop_rules.hpp"

namespace piggyback::sim::props::lantern {
namespace {

constexpr std::array kProperties{property::range(4, "of its light")};
constexpr std::array kPresets{Preset{"range"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::lantern,
    .name = "lantern",
    .since = 2,
    .summary = "A light that is carried as a key is",
    .traits = {.carried = true, .obeys_wires = true, .is_clue = true},
    .clearance = Clearance::middle,
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.sense = [](Arena& arena) { carry_items(arena, Kind::lantern); }},
};

}  // namespace piggyback::sim::props::lantern
