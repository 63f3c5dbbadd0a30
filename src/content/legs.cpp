#include "legs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "props.hpp"

namespace piggyback::content {
namespace {

struct WayPoint {
    double x = 0;
    double y = 0;
    /// That of the way from here to the next point.
    int leg = 0;
};

WayPoint foot_of(const sim::Box& box, int leg) {
    return {1.0 * box.middle_x(), 1.0 * box.bottom, leg};
}

double distance_to_line(const WayPoint& point, const WayPoint& from, const WayPoint& to) {
    const double dx = to.x - from.x;
    const double dy = to.y - from.y;
    const double along = ((point.x - from.x) * dx + (point.y - from.y) * dy) / std::max(dx * dx + dy * dy, 1.0);
    const double share = std::clamp(along, 0.0, 1.0);
    const double off_x = point.x - from.x - share * dx;
    const double off_y = point.y - from.y - share * dy;
    return off_x * off_x + off_y * off_y;
}

int nearest_leg(const std::vector<WayPoint>& way, const sim::Box& box) {
    const WayPoint point = foot_of(box, 0);
    std::size_t best = 0;
    for (std::size_t at = 1; at + 1 < way.size(); ++at) {
        if (distance_to_line(point, way[at], way[at + 1]) < distance_to_line(point, way[best], way[best + 1]))
            best = at;
    }
    return way[best].leg;
}

}  // namespace

void cut_into_legs(Level& level) {
    sim::Level& rules = level.rules;
    const std::vector<sim::Prop> props = rules.layouts.front();
    std::vector<int> legs(props.size());
    std::vector way{foot_of(rules.spawn, 0)};
    rules.leg_starts = {0};
    for (int index = 0; index < std::ssize(props); ++index) {
        if (props[index].kind != sim::Kind::checkpoint) continue;
        const auto cuts = [index](const std::vector<sim::Prop>& layout) {
            return layout[index].present && layout[index].cuts;
        };
        if (std::ranges::all_of(rules.layouts, cuts)) rules.leg_starts.push_back(sim::kFirstProp + index);
        legs[index] = static_cast<int>(rules.leg_starts.size()) - 1;
        way.push_back(foot_of(props[index].box, legs[index]));
    }
    const int last = way.back().leg;
    const auto door = std::ranges::find(props, sim::Kind::door, &sim::Prop::kind);
    way.push_back(door != props.end() ? foot_of(door->box, last) : way.back());
    for (int index = 0; index < std::ssize(props); ++index) {
        const sim::Prop& prop = props[index];
        if (prop.leg > last)
            report(level, nullptr,
                   fmt::format("object {}: it is put in leg {}, but there are only {}", level.prop_objects[index],
                               prop.leg + 1, last + 1));
        if (prop.kind != sim::Kind::checkpoint)
            legs[index] = prop.leg >= 0 ? std::min(prop.leg, last) : nearest_leg(way, prop.box);
        for (std::vector<sim::Prop>& layout : rules.layouts) layout[index].leg = legs[index];
    }
}

}  // namespace piggyback::content
