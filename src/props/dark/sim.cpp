#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::dark {
namespace {

/// Courage comes back this many times as fast as it goes.
constexpr int kRelief = 4;

void frighten(Arena& arena) {
    for (const Body& body : arena.players()) {
        std::uint8_t& fright = body.player->effects.fright;
        const Prop* dark = arena.zone_at(Kind::dark, body.box());
        const bool is_afraid = dark != nullptr && dark->duration > 0 && body.player->effects.stone == Stone::none &&
                               !is_lit(arena, body.box());
        fright = static_cast<std::uint8_t>(is_afraid ? fright + 1 : std::max(fright - kRelief, 0));
        if (is_afraid && fright >= dark->duration) arena.hurt[body.id] = true;
    }
}

constexpr std::array kProperties{property::number("seconds", 1.5, 0, 2.5, "how long one can bear it; with 0, for ever",
                                                  [](Prop& dark, double time) { dark.duration = steps_of(time); })};
constexpr std::array kPresets{Preset{"seconds"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::dark,
    .name = "dark",
    .since = 2,
    .summary = "A zone that is seen only by lanterns and lamps. Whoever stays out of their light is out",
    .traits = {.obeys_wires = true, .harmless = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.hurt = frighten},
};

}  // namespace piggyback::sim::props::dark
