#include "arena.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace piggyback::sim {

bool is_wall(const Prop& prop) {
    return prop.present && traits_of(prop).solid && !prop.one_way;
}

bool holds_middle_of(const Box& zone, const Box& box) {
    return zone.overlaps({box.middle_x(), box.middle_y(), box.middle_x() + 1, box.middle_y() + 1});
}

Arena::Arena(World& changing, const Level& fixed)
    : world(changing),
      level(fixed),
      props(fixed.props(changing.players.size())),
      drift(kFirstProp + props.size()),
      carried(drift.size()) {
    first_of_kind_.fill(kNoProp);
    next_of_kind_.resize(props.size());
    for (int index = static_cast<int>(props.size()) - 1; index >= 0; --index) {
        int& first = first_of_kind_.at(static_cast<std::size_t>(props[index].kind));
        if (props[index].present) next_of_kind_[index] = std::exchange(first, index);
    }
    bodies.reserve(world.players.size());
    for (Player& p : world.players) {
        if (p.presence == Presence::here) bodies.push_back({p.id, Player{}.box(), &p.x, &p.y, &p.vy, &p.carrier, &p});
    }
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        PropState& state = world.props[index];
        const BodyId id = kFirstProp + index;
        if (!prop.present) continue;
        active[index] = is_active(world, level, index);
        if (traits_of(prop).falls) {
            bodies.push_back({id, prop.box, &state.x, &state.y, &state.vy, &state.carrier});
        } else if (is_wall(prop) || prop.one_way || (traits_of(prop).has_top && active[index])) {
            fixtures_.push_back({box_of(prop, state), id, !is_wall(prop)});
        }
    }
}

const Body* Arena::body(BodyId id) const {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Body::id);
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

const Solid* Arena::fixture(BodyId id) const {
    const auto found = std::ranges::lower_bound(fixtures_, id, {}, &Solid::id);
    return found != fixtures_.end() && found->id == id ? &*found : nullptr;
}

const Prop* Arena::zone_at(Kind kind, const Box& box) const {
    for (int index = first_of(kind); index != kNoProp; index = next_of_kind_[index]) {
        if (active[index] && holds_middle_of(props[index].box, box)) return &props[index];
    }
    return nullptr;
}

bool Arena::is_free(const Body& mover, const Box& box) const {
    bool free = true;
    each_obstacle(mover, [&](const Box& obstacle) { free = free && !obstacle.overlaps(box); });
    return free;
}

Length Arena::clip_sideways(const Body& mover, Length dx) const {
    const Box box = mover.box();
    dx = std::clamp(dx, -2 * kTopSpeed, 2 * kTopSpeed);
    each_obstacle(mover, [&](const Box& obstacle) {
        if (!obstacle.shares_rows(box)) return;
        if (obstacle.left >= box.right) dx = std::min(dx, obstacle.left - box.right);
        if (obstacle.right <= box.left) dx = std::max(dx, obstacle.right - box.left);
    });
    return dx;
}

template <typename Attempt>
bool Arena::all_or_nothing(Attempt attempt) {
    std::vector<std::pair<Length, Length>> places;
    places.reserve(bodies.size());
    for (const Body& each : bodies) places.emplace_back(*each.x, *each.y);
    if (attempt()) return true;
    for (std::size_t i = 0; i < bodies.size(); ++i) std::tie(*bodies[i].x, *bodies[i].y) = places[i];
    return false;
}

bool Arena::try_move(const Body& mover, Length dx, Length dy) {
    return all_or_nothing([&] { return shove(mover, dx, dy, 0); });
}

bool Arena::try_reshape(BodyId id, const Box& to) {
    Solid& solid = *std::ranges::lower_bound(fixtures_, id, {}, &Solid::id);
    const auto is_in_way = [&to](const Body& other) { return !to.is_empty() && other.box().overlaps(to); };
    const auto attempt = [&] {
        return make_way(solid, to, id) && (solid.one_way || std::ranges::none_of(bodies, is_in_way));
    };
    if (std::ranges::any_of(bodies, is_in_way) && !all_or_nothing(attempt)) return false;
    solid.box = to;
    return true;
}

bool Arena::shove(const Body& mover, Length dx, Length dy, BodyId ignored) {
    const Box from = mover.box();
    const Box to = from.moved(dx, dy);
    bool blocked = false;
    each_solid(to, [&](const Solid& solid) {
        const bool stops = !solid.one_way || (dy < 0 && solid.box.top <= from.bottom);
        blocked = blocked || (stops && solid.box.overlaps(to) && (ignored == 0 || solid.id != ignored));
    });
    if (blocked || !make_way({from, mover.id}, to, ignored)) return false;
    *mover.x += dx;
    *mover.y += dy;
    return true;
}

/// Shoves every body out of `to`, on the side of `from` where it already is.
bool Arena::make_way(const Solid& from, const Box& to, BodyId ignored) {
    return std::ranges::all_of(bodies, [&](const Body& other) {
        const Box box = other.box();
        if (other.id == from.id || !box.overlaps(to)) return true;
        if (box.bottom >= from.box.top) return shove(other, 0, to.top - box.bottom, ignored);
        if (from.one_way) return true;
        if (box.top <= from.box.bottom) return shove(other, 0, to.bottom - box.top, ignored);
        if (box.left >= from.box.right) return shove(other, to.right - box.left, 0, ignored);
        return box.right <= from.box.left && shove(other, to.left - box.right, 0, ignored);
    });
}

}  // namespace piggyback::sim
