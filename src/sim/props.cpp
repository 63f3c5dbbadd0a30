// What can be worked out about a prop from its state.
#include <algorithm>
#include <cstdlib>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kRayRadius = 5 * kPixel;

bool is_sideways(Side side) {
    return side == Side::left || side == Side::right;
}

/// The box with its edge on that side moved outward.
Box extended(Box box, Side side, Length by) {
    if (side == Side::left) box.left -= by;
    if (side == Side::right) box.right += by;
    if (side == Side::down) box.bottom -= by;
    if (side == Side::up) box.top += by;
    return box;
}

Side opposite(Side side) {
    if (is_sideways(side)) return side == Side::left ? Side::right : Side::left;
    return side == Side::up ? Side::down : Side::up;
}

/// How far `other` lies beyond that side of `box`.
Length gap(const Box& box, Side side, const Box& other) {
    if (is_sideways(side)) return side == Side::left ? box.left - other.right : other.left - box.right;
    return side == Side::down ? box.bottom - other.top : other.bottom - box.top;
}

Length length_toward(const Box& box, Side side) {
    return is_sideways(side) ? box.right - box.left : box.top - box.bottom;
}

/// The part of a beam's edge from which it shines.
Box muzzle_of(const Prop& beam) {
    const Box middle{beam.box.middle_x(), beam.box.middle_y(), beam.box.middle_x(), beam.box.middle_y()};
    const Length half =
        gap(middle, beam.facing, extended(beam.box, opposite(beam.facing), -length_toward(beam.box, beam.facing)));
    const Box line = is_sideways(beam.facing) ? middle.grown(0, kRayRadius) : middle.grown(kRayRadius, 0);
    return extended(extended(line, beam.facing, half), opposite(beam.facing), -half);
}

int time_in_turns(const Prop& prop, Step clock) {
    return static_cast<int>((clock + prop.phase) % (prop.time_on + prop.time_off));
}

}  // namespace

Length path_length(const Prop& prop) {
    if (prop.kind == Kind::gate || prop.kind == Kind::bridge) return length_toward(prop.box, prop.facing);
    return std::max(std::abs(prop.travel_x), std::abs(prop.travel_y));
}

Box box_of(const Prop& prop, const PropState& state) {
    const Length whole = path_length(prop);
    const Length done = std::clamp(state.progress, 0, whole);
    if (prop.kind == Kind::gate) return extended(prop.box, opposite(prop.facing), -done);
    if (prop.kind == Kind::bridge) return extended(prop.box, prop.facing, done - whole);
    if (whole == 0) return prop.box.moved(state.x, state.y);
    const auto share = [&](std::int64_t travel) { return static_cast<Length>(travel * done / whole); };
    return prop.box.moved(share(prop.travel_x), share(prop.travel_y));
}

int steps_to_turn(const Prop& prop, Step clock) {
    if (prop.time_on == 0 || prop.time_off == 0) return 0;
    const int time = time_in_turns(prop, clock);
    return prop.time_on - time + (time < prop.time_on ? 0 : prop.time_off);
}

bool is_active(const World& world, const Level& level, int prop) {
    const Prop& wired = level.props(world.players.size())[prop];
    const auto signals = std::ranges::count_if(wired.sources, [&](int source) { return world.props[source].on; });
    const bool powered = (wired.sources.empty() || signals >= wired.signals) != wired.inverted;
    const bool its_turn = steps_to_turn(wired, 0) == 0 || time_in_turns(wired, world.clock) < wired.time_on;
    return wired.present && powered && its_turn;
}

PlayerId owner_of(const World& world, const Prop& prop) {
    if (prop.owner == 0 || world.players.empty()) return 0;
    return world.players[(prop.owner - 1) % world.players.size()].id;
}

Ray cast_ray(const World& world, const Level& level, int prop) {
    const std::vector<Prop>& props = level.props(world.players.size());
    const Side way = props[prop].facing;
    const Box muzzle = muzzle_of(props[prop]);
    Ray ray{extended(muzzle, way, length_toward(level.view, way))};
    const auto stop_at = [&](const Box& obstacle, PlayerId who) {
        if (obstacle.is_empty() || ray.box.is_empty() || !obstacle.overlaps(ray.box)) return;
        ray = {extended(muzzle, way, std::max(gap(muzzle, way, obstacle), 0)), who};
    };
    level.ground.each_near(ray.box, [&](const Box& solid) { stop_at(solid, 0); });
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& other = props[index];
        if (is_wall(other) || (other.present && other.kind == Kind::crate)) {
            stop_at(box_of(other, world.props[index]), 0);
        }
    }
    for (const Player& player : world.players) {
        if (player.presence == Presence::here) stop_at(player.box(), player.id);
    }
    return ray;
}

Box ray_of(const World& world, const Level& level, int prop) {
    return cast_ray(world, level, prop).box;
}

}  // namespace piggyback::sim
