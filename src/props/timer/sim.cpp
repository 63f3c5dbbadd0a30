#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::timer {
namespace {

/// The first of its coins starts it. With enough of them in time it stays on, and otherwise they all come back.
void run_timer(const Arena& arena, const Prop& timer, PropState& state) {
    std::vector<PropState>& states = arena.world.props;
    if (state.on) return;
    state.count = static_cast<int>(std::ranges::count_if(timer.sources, [&](int source) { return states[source].on; }));
    if (state.count >= timer.signals) {
        state.on = true;
        state.countdown = 0;
    } else if (state.countdown == 0) {
        if (state.count > 0) state.countdown = timer.duration;
    } else if (--state.countdown == 0) {
        for (const int source : timer.sources) states[source].on = false;
        state.count = 0;
    }
}

void react(Arena& arena) {
    arena.each_prop(Kind::timer,
                    [&](const Prop& timer, PropState& state, int /*index*/) { run_timer(arena, timer, state); });
}

constexpr std::array kProperties{property::seconds(10, ""), property::signals("how many must come, or with 0 all")};
constexpr std::array kPresets{Preset{"seconds"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::timer,
    .name = "timer",
    .summary =
        "Starts at the first of its coins or `once` switches. On for good if all come in time; otherwise they reset",
    .traits = {.sends_signal = true, .counts_wires = true, .needs_wires = true},
    .properties = kProperties,
    .presets = kPresets,
    .at_leg_start = on_if_solved,
    .rules = {.react = react},
};

}  // namespace piggyback::sim::props::timer
