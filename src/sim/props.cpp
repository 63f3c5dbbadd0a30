// What can be worked out about a prop from its state.
#include <algorithm>
#include <cstdlib>

#include "activity.hpp"
#include "rules.hpp"
#include "sides.hpp"

namespace piggyback::sim {

Length path_length(const Prop& prop) {
    if (traits_of(prop).resizes) return length_toward(prop.box, prop.facing);
    return std::max(std::abs(prop.travel_x), std::abs(prop.travel_y));
}

Box box_of(const Prop& prop, const PropState& state) {
    if (state.on && traits_of(prop).vanishes) return {prop.box.left, prop.box.top, prop.box.right, prop.box.top};
    const Length whole = path_length(prop);
    const Length done = std::clamp(state.progress, 0, whole);
    if (const PropType& type = type_of(prop.kind); type.traits.resizes) return type.resized(prop, done);
    if (whole == 0) return prop.box.moved(state.x, state.y);
    const auto share = [&](std::int64_t travel) { return static_cast<Length>(travel * done / whole); };
    return prop.box.moved(share(prop.travel_x), share(prop.travel_y));
}

int steps_to_turn(const Prop& prop, Step clock) {
    if (!works_in_turns(prop)) return 0;
    const int time = time_in_turns(prop, clock);
    return prop.time_on - time + (time < prop.time_on ? 0 : prop.time_off);
}

bool is_active(const World& world, const Level& level, int prop) {
    const Prop& wired = layout_of(world, level)[prop];
    return wired.present && is_powered(wired, world) && has_its_turn(wired, world.clock);
}

PlayerId owner_of(const World& world, const Prop& prop) {
    if (prop.owner == 0) return 0;
    const auto count = std::ranges::count(world.players, prop.team, &Player::team);
    auto to_pass = count == 0 ? 0 : (prop.owner - 1) % count;
    for (const Player& player : world.players) {
        if (player.team == prop.team && to_pass-- == 0) return player.id;
    }
    return 0;
}

}  // namespace piggyback::sim
