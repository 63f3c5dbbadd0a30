#include <algorithm>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kPushSpeed = kWalkSpeed / 2;
/// How far behind a wall, a crate or a friend the air is still.
constexpr Length kLee = 5 * kBodySize / 4;

/// Those who walk `way` against the crate, or against the back of another who does.
int count_pushers(const Arena& arena, const Body& crate, int way) {
    const PlayerId owner = owner_of(arena.world, arena.props[crate.id - kFirstProp]);
    std::vector<const Body*> chain{&crate};
    for (std::size_t next = 0; next < chain.size(); ++next) {
        for (const Body& body : arena.bodies) {
            if (body.player == nullptr || direction(body.player->held) != way) continue;
            if ((owner != 0 && body.id != owner) || std::ranges::count(chain, &body) > 0) continue;
            if (body.box().moved(way * kWalkSpeed, 0).overlaps(chain[next]->box())) chain.push_back(&body);
        }
    }
    return static_cast<int>(chain.size()) - 1;
}

Length push(Arena& arena, const Body& crate) {
    const int rightward = count_pushers(arena, crate, 1) - count_pushers(arena, crate, -1);
    const int count = arena.world.props[crate.id - kFirstProp].count = std::abs(rightward);
    if (count == 0 || count < arena.props[crate.id - kFirstProp].need) return 0;
    return rightward > 0 ? kPushSpeed : -kPushSpeed;
}

bool is_sheltered(const Arena& arena, const Body& body, const Prop& fan) {
    const Box box = body.box();
    Box upwind{box.right, box.middle_y(), std::min(box.right + kLee, fan.box.right), box.middle_y() + 1};
    if (fan.facing == Side::right)
        upwind = {std::max(box.left - kLee, fan.box.left), upwind.bottom, box.left, upwind.top};
    if (upwind.is_empty()) return false;
    const auto shelters = [&](const Body& other) { return other.box().overlaps(upwind); };
    bool walled = false;
    arena.each_solid(upwind,
                     [&](const Solid& solid) { walled = walled || (!solid.one_way && solid.box.overlaps(upwind)); });
    return walled || std::ranges::any_of(arena.bodies, shelters);
}

/// A tower is blown as one, by the wind at its foot.
Length wind(const Arena& arena, const Body& body) {
    Length total = 0;
    arena.each_prop(Kind::fan, [&](const Prop& fan, const PropState& /*state*/, int index) {
        if (!arena.active[index] || (fan.facing != Side::left && fan.facing != Side::right)) return;
        const bool riding = body.player->carrier != 0 && body.player->carrier < kFirstProp;
        if (riding || !holds_middle_of(fan.box, body.box()) || is_sheltered(arena, body, fan)) return;
        total += fan.facing == Side::right ? fan.speed : -fan.speed;
    });
    return total;
}

}  // namespace

Length sideways_drift(Arena& arena, const Body& body) {
    if (body.player == nullptr) return push(arena, body);
    const int way = direction(body.player->held);
    const Length walk = way == 0 || is_held_back(arena, *body.player, way) ? 0 : way * kWalkSpeed;
    return walk + wind(arena, body);
}

}  // namespace piggyback::sim
