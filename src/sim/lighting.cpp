#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim {

bool is_lit(const Arena& arena, const Box& box) {
    bool found = false;
    const auto shine = [&](const Prop& light, const PropState& state, int index) {
        const Player* holder = arena.world.find(state.carrier);
        if (holder != nullptr ? holder->presence == Presence::out : !arena.is_active(index)) return;
        const Box source = holder != nullptr ? holder->box() : box_of(light, state);
        const std::int64_t dx = source.middle_x() - std::clamp(source.middle_x(), box.left, box.right);
        const std::int64_t dy = source.middle_y() - std::clamp(source.middle_y(), box.bottom, box.top);
        found = found || dx * dx + dy * dy <= std::int64_t{light.range} * light.range;
    };
    arena.each_prop(Kind::lantern, shine);
    arena.each_prop(Kind::lamp, shine);
    return found;
}

}  // namespace piggyback::sim
