#include "arena.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "piggyback/sim/detail/dice.hpp"
#include "rules.hpp"

namespace piggyback::sim {
namespace {

/// Enough for most levels, so that each list is allocated once.
constexpr std::size_t kUsualCrates = 4;
constexpr std::size_t kUsualFixtures = 16;

bool may_move_or_block(const Prop& prop) {
    const PropTraits& traits = traits_of(prop);
    return traits.solid || traits.falls || traits.has_top || traits.resizes || prop.one_way || prop.travel_x != 0 ||
           prop.travel_y != 0;
}

}  // namespace

bool is_wall(const Prop& prop) {
    return prop.present && traits_of(prop).solid && !prop.one_way;
}

bool is_aboard(const Player& player, BodyId wagon) {
    return player.presence == Presence::aboard && player.carrier == wagon;
}

bool holds_middle_of(const Box& zone, const Box& box) {
    return zone.overlaps({box.middle_x(), box.middle_y(), box.middle_x() + 1, box.middle_y() + 1});
}

Arena::Arena(World& changing, const Level& fixed) : world(changing), level(fixed), props(layout_of(changing, fixed)) {
    const std::size_t ids = kFirstProp + props.size();
    std::fill_n(drift.begin(), ids, 0);
    std::fill_n(carried.begin(), ids, 0);
    std::fill_n(place_of_.begin(), ids, 0);
    bodies.reserve(world.players.size() + kUsualCrates);
    fixtures_.reserve(std::min(props.size(), kUsualFixtures));
    for (Player& p : world.players) {
        if (p.presence != Presence::here) continue;
        bodies.push_back({p.id, p.box().moved(-p.x, -p.y), &p.x, &p.y, &p.vy, &p.carrier, &p, &p.effects.glide});
    }
    players_here_ = bodies.size();

    // A step's only pass over all the props.
    int index = 0;
    for (const Prop& prop : props) {
        kinds |= bit_of(prop.kind);
        if (prop.present) {
            of_kind_[static_cast<std::size_t>(prop.kind)].add(index);
            powered_[index] = is_powered(prop, changing);
            if (may_move_or_block(prop)) add_prop(index);
        }
        ++index;
    }
    std::uint16_t place = 0;
    for (const Body& each : bodies) place_of_[each.id] = ++place;
}

void Arena::add_prop(int index) {
    const Prop& prop = props[index];
    PropState& state = world.props[index];
    const BodyId id = kFirstProp + index;
    if (path_length(prop) != 0) machines_.add(index);
    if (traits_of(prop).falls) {
        bodies.push_back({id, prop.box, &state.x, &state.y, &state.vy, &state.carrier, nullptr, &state.progress});
    } else if (is_wall(prop) || prop.one_way || (traits_of(prop).has_top && is_active(index))) {
        fixtures_.emplace_back(box_of(prop, state), id, !is_wall(prop));
    }
}

void Arena::shuffle_players(std::uint32_t dice) {
    shuffle(std::span(bodies).first(players_here_), dice);
    std::uint16_t place = 0;
    for (const Body& each : players()) place_of_[each.id] = ++place;
}

Box Arena::party_bounds() const {
    constexpr Length kLargest = std::numeric_limits<Length>::max();
    Box bounds{kLargest, kLargest, -kLargest, -kLargest};
    for (const Body& each : players()) {
        const Box box = each.player->box();
        bounds = {std::min(bounds.left, box.left), std::min(bounds.bottom, box.bottom),
                  std::max(bounds.right, box.right), std::max(bounds.top, box.top)};
    }
    return bounds;
}

const Solid* Arena::fixture(BodyId id) const {
    const auto found = std::ranges::lower_bound(fixtures_, id, {}, &Solid::id);
    return found != fixtures_.end() && found->id == id ? &*found : nullptr;
}

const Prop* Arena::zone_at(Kind kind, const Box& box) const {
    for (const int index : indices_of(kind)) {
        if (holds_middle_of(props[index].box, box) && is_active(index)) return &props[index];
    }
    return nullptr;
}

int Arena::weight_of(const Body& weighed) const {
    if (weighed.player == nullptr) {
        const auto is_crew = [&](const Player& player) { return is_aboard(player, weighed.id); };
        return 1 + static_cast<int>(std::ranges::count_if(world.players, is_crew));
    }
    const Effects& effects = weighed.player->effects;
    return effects.size == Size::large || effects.stone != Stone::none ? kHeavy : effects.size == Size::little ? 0 : 1;
}

PlayerId Arena::first_touching(const Box& box) const {
    for (const Body& each : bodies) {
        if (!each.box().overlaps(box)) continue;
        if (each.player != nullptr) return each.id;
        for (const Player& player : world.players) {
            if (is_aboard(player, each.id)) return player.id;
        }
    }
    return 0;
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

/// It keeps its feet where they are, and its middle if it can.
bool Arena::try_resize(Body& grower, Size size) {
    const Box from = grower.box();
    const Box origin{0, 0, side_of(size), side_of(size)};
    const Length bottom = grower.is_flipped() ? from.top - origin.top : from.bottom;
    for (const Length left : {from.middle_x() - origin.middle_x(), from.left, from.right - origin.right}) {
        const Box to = origin.moved(left, bottom);
        bool is_walled = false;
        each_solid(to,
                   [&](const Solid& solid) { is_walled = is_walled || (!solid.one_way && solid.box.overlaps(to)); });
        if (is_walled || !all_or_nothing([&] { return make_way({from, grower.id}, to, 0); })) continue;
        grower.origin = origin;
        grower.player->effects.size = size;
        *grower.x = left;
        *grower.y = bottom;
        return true;
    }
    return false;
}

bool Arena::shove(const Body& mover, Length dx, Length dy, BodyId ignored) {
    if (mover.is_fixed()) return false;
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
