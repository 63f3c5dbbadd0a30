#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::light {
namespace {

/// After a light turns red, there is this long to stop.
constexpr int kStepsToStop = 35;
/// Since rules 2, a start that is this early is forgiven.
constexpr int kStepsOfFalseStart = 20;

void hurt(Arena& arena) {
    arena.each_prop(Kind::light, [&](const Prop& light, PropState& state, int index) {
        state.countdown = arena.is_active(index) ? std::max(state.countdown - 1, 0) : kStepsToStop;
        const bool is_nearly_green = arena.level.rules_version >= 2 && works_in_turns(light) &&
                                     steps_to_turn(light, arena.world.clock) <= kStepsOfFalseStart;
        if (state.countdown > 0 || is_nearly_green) return;
        arena.mark(arena.hurt, [&](const Player& player) {
            return holds_middle_of(light.box, player.box()) && moves_itself(player);
        });
    });
}

constexpr std::array kPresets{Preset{"on", "2"}, Preset{"off", "3"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::light,
    .name = "light",
    .summary = "A zone that is red while it works. Whoever then walks or jumps in it is out; being carried is safe",
    .traits = {.obeys_wires = true},
    .presets = kPresets,
    .rules = {.hurt = hurt},
};

}  // namespace piggyback::sim::props::light
