#include <algorithm>

#include "rules.hpp"
#include "sides.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kRayRadius = 5 * kPixel;

/// The part of a beam's edge from which it shines.
Box muzzle_of(const Prop& beam) {
    const Box middle{beam.box.middle_x(), beam.box.middle_y(), beam.box.middle_x(), beam.box.middle_y()};
    const Length half = gap_toward(middle, beam.facing,
                                   extended(beam.box, opposite(beam.facing), -length_toward(beam.box, beam.facing)));
    const Box line = is_sideways(beam.facing) ? middle.grown(0, kRayRadius) : middle.grown(kRayRadius, 0);
    return extended(extended(line, beam.facing, half), opposite(beam.facing), -half);
}

}  // namespace

Box unstopped_ray(const Prop& beam, const Level& level) {
    return extended(muzzle_of(beam), beam.facing, length_toward(level.view, beam.facing));
}

Ray cast_ray(const World& world, const Level& level, int prop) {
    const std::vector<Prop>& props = layout_of(world, level);
    const Side way = props[prop].facing;
    const Box muzzle = muzzle_of(props[prop]);
    Ray ray{unstopped_ray(props[prop], level)};
    const auto stop_at = [&](const Box& obstacle, PlayerId who) {
        if (obstacle.is_empty() || ray.box.is_empty() || !obstacle.overlaps(ray.box)) return;
        ray = {extended(muzzle, way, std::max(gap_toward(muzzle, way, obstacle), 0)), who};
    };
    level.ground.each_near(ray.box, [&](const Box& solid) { stop_at(solid, 0); });
    for (std::size_t index = 0; index < props.size(); ++index) {
        const Prop& other = props[index];
        if (is_wall(other) || (other.present && traits_of(other).falls)) {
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
