#include "prop_rules.hpp"

namespace piggyback::sim::props::arena {
namespace {

constexpr std::array kPresets{Preset{"grow_left", "(n - 2) * 4 / 7"}, Preset{"grow_right", "(n - 2) * 4 / 7"},
                              Preset{"grow_up", "(n - 2) * 9 / 14"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::arena,
    .name = "arena",
    .since = 2,
    .summary = "The part of the map that is in play, and on the screen. Its sides are walls, and below it is the pit",
    .traits = {.needs_arena = true},
    .presets = kPresets,
};

}  // namespace piggyback::sim::props::arena
