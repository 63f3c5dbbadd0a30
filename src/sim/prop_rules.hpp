// What the props in src/props are written with.
#pragma once

#include <algorithm>

#include "piggyback/sim/detail/flight.hpp"
#include "prop_table.hpp"
#include "properties.hpp"
#include "rules.hpp"
#include "sides.hpp"

namespace piggyback::sim {

/// The rule of a kind that is carried: the first to touch one takes it, and Down hands it to a friend within reach.
void carry_items(Arena& arena, Kind kind);

/// The rule of a kind that is on once someone has touched it.
inline void collect_items(Arena& arena, Kind kind) {
    const Box party = arena.party_bounds();
    const bool has_wagons = arena.has(Kind::wagon);
    arena.each_prop(kind, [&](const Prop& item, PropState& state, int index) {
        if ((has_wagons || party.overlaps(item.box)) && !state.on && arena.is_active(index))
            state.on = arena.first_touching(item.box) != 0;
    });
}

/// Sets the signal of a prop that has a switch's `mode` and `seconds`.
inline void latch_signal(const Prop& prop, PropState& state, bool was_pressed, bool is_pressed) {
    if (prop.latch == Latch::hold) {
        state.countdown = is_pressed ? prop.duration : std::max(state.countdown - 1, 0);
        state.on = is_pressed || state.countdown > 0;
    } else if (is_pressed && !was_pressed) {
        state.on = prop.latch == Latch::once || !state.on;
    }
}

/// For PropType::problem, where `need` counts players.
inline std::string_view needs_too_many(const Prop& prop, std::span<const Prop> /*layout*/, int players) {
    return prop.need > players ? "it needs more players than a party can have: try \"n\"" : "";
}

/// For PropType::at_leg_start.
inline PropState on_if_solved(const Prop& /*prop*/, bool is_solved) {
    return {.on = is_solved};
}

inline PropState latched_if_solved(const Prop& prop, bool is_solved) {
    return {.on = is_solved && prop.latch == Latch::once};
}

/// Whether a lantern or a lamp shines on any part of `box`.
bool is_lit(const Arena& arena, const Box& box);

}  // namespace piggyback::sim
