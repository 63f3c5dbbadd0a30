#include <algorithm>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

void press(const Arena& arena, const Prop& plate, PropState& state, int index) {
    const PlayerId owner = owner_of(arena.world, plate);
    const auto treads = [&](const Body& body) { return body.box().overlaps(plate.box); };
    const auto weighs = [&](const Body& body) {
        return (owner == 0 || body.id == owner) && arena.rests_on(body, treads);
    };
    const bool was_pressed = state.count >= plate.need;
    state.count = arena.active[index] ? static_cast<int>(std::ranges::count_if(arena.bodies, weighs)) : 0;
    const bool pressed = state.count >= plate.need;
    if (plate.latch == Latch::hold) {
        state.countdown = pressed ? plate.duration : std::max(state.countdown - 1, 0);
        state.on = pressed || state.countdown > 0;
    } else if (pressed && !was_pressed) {
        state.on = plate.latch == Latch::once || !state.on;
    }
}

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

}  // namespace

void sense(Arena& arena) {
    arena.each_prop(Kind::plate,
                    [&](const Prop& plate, PropState& state, int index) { press(arena, plate, state, index); });
    arena.each_prop(Kind::coin, [&](const Prop& coin, PropState& state, int index) {
        const auto takes = [&](const Body& body) { return body.player != nullptr && body.box().overlaps(coin.box); };
        state.on = state.on || (arena.active[index] && std::ranges::any_of(arena.bodies, takes));
    });
    arena.each_prop(Kind::timer,
                    [&](const Prop& timer, PropState& state, int /*index*/) { run_timer(arena, timer, state); });
}

}  // namespace piggyback::sim
