#include <algorithm>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

/// A crate under a machine that is coming down slides out at the nearer side that has room, or else goes home.
void squeeze_out_crates(Arena& arena, const Box& machine) {
    for (const Body& crate : arena.crates()) {
        const Box box = crate.box();
        if (!box.overlaps(machine) || box.middle_y() > machine.bottom) continue;
        const auto has_room = [&](Length dx) {
            const Box path{box.left + std::min(dx, 0), box.bottom, box.right + std::max(dx, 0), box.top};
            return !arena.level.ground.overlaps(path);
        };
        std::array ways{machine.left - box.right, machine.right - box.left};
        if (-ways[0] > ways[1]) std::swap(ways[0], ways[1]);
        if (const auto* way = std::ranges::find_if(ways, has_room); way != ways.end()) {
            arena.drift[crate.id] += std::clamp(*way, -kWalkSpeed, kWalkSpeed);
        } else if (arena.is_free(crate, crate.origin)) {
            arena.world.props[crate.id - kFirstProp] = {};
        }
    }
}

}  // namespace

void drive(Arena& arena, int index, bool outward, Length least_speed) {
    const Prop& prop = arena.props[index];
    PropState& state = arena.world.props[index];
    PropState next = state;
    const Length speed = std::max(prop.speed, least_speed);
    next.progress = std::clamp(state.progress + (outward ? speed : -speed), 0, path_length(prop));
    if (next.progress == state.progress) return;
    const Box from = box_of(prop, state);
    const Box to = box_of(prop, next);
    const bool travels = !traits_of(prop).resizes;
    if (arena.try_reshape(kFirstProp + index, to)) {
        if (travels) arena.carried[kFirstProp + index] = to.left - from.left;
        state = next;
    } else if (travels && to.bottom < from.bottom && arena.level.rules_version >= 2) {
        squeeze_out_crates(arena, to);
    }
}

void run_machines(Arena& arena) {
    for (const int index : arena.machines()) {
        const auto own_rule = type_of(arena.props[index].kind).rules.drive;
        own_rule != nullptr ? own_rule(arena, index) : drive(arena, index, arena.is_active(index));
    }
}

}  // namespace piggyback::sim
