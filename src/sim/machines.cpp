#include <algorithm>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

/// It waits for as long as a body cannot be shoved aside, so nothing is ever crushed.
void drive(Arena& arena, int index, bool outward) {
    const Prop& prop = arena.props[index];
    PropState& state = arena.world.props[index];
    PropState next = state;
    next.progress = std::clamp(state.progress + (outward ? prop.speed : -prop.speed), 0, path_length(prop));
    if (next.progress == state.progress || !arena.try_reshape(kFirstProp + index, box_of(prop, next))) return;
    if (prop.kind == Kind::lift || prop.kind == Kind::platform) {
        arena.carried[kFirstProp + index] = box_of(prop, next).left - box_of(prop, state).left;
    }
    state = next;
}

/// Once at its end, a lift stays for as long as anyone is still on it.
void run_lift(Arena& arena, const Prop& lift, PropState& state, int index) {
    const auto stands_on_it = [index](const Body& body) { return *body.carrier == kFirstProp + index; };
    state.count = static_cast<int>(
        std::ranges::count_if(arena.bodies, [&](const Body& body) { return arena.rests_on(body, stands_on_it); }));
    const bool unloading = state.count > 0 && state.countdown > 0 && state.progress == path_length(lift);
    const bool loaded = arena.active[index] && (state.count >= lift.need || unloading);
    state.countdown = loaded ? lift.duration + 1 : std::max(state.countdown - 1, 0);
    drive(arena, index, state.countdown > 0);
}

void shuttle(Arena& arena, const Prop& platform, PropState& state, int index) {
    if (state.countdown > 0) {
        --state.countdown;
        return;
    }
    drive(arena, index, !state.on);
    if (state.progress != (state.on ? 0 : path_length(platform))) return;
    state.on = !state.on;
    state.countdown = platform.duration;
}

}  // namespace

void run_machines(Arena& arena) {
    for (int index = 0; index < std::ssize(arena.props); ++index) {
        const Prop& prop = arena.props[index];
        PropState& state = arena.world.props[index];
        if (!prop.present || path_length(prop) == 0) continue;
        if (prop.kind == Kind::lift) {
            run_lift(arena, prop, state, index);
        } else if (prop.kind == Kind::platform && prop.sources.empty() && steps_to_turn(prop, 0) == 0) {
            shuttle(arena, prop, state, index);
        } else {
            drive(arena, index, arena.active[index]);
        }
    }
}

}  // namespace piggyback::sim
