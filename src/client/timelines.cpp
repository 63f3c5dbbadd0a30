#include "timelines.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "piggyback/sim/detail/mode.hpp"
#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::client {
namespace {

/// Gaps, in pixels, within which a body is wholly predicted, and beyond which it is wholly interpolated.
constexpr double kNear = 60;
constexpr double kFar = 300;

struct Place {
    sim::BodyId id = 0;
    sim::Box box;
    /// Whether it can push or stop what it touches from the side.
    bool collides = false;
};

/// A beam's box is its whole ray. Carried items are left out, as they are drawn with their holder.
std::vector<Place> places_in(const sim::World& world, const sim::Level& level) {
    const std::vector<sim::Prop>& props = sim::layout_of(world, level);
    std::vector<Place> places;
    places.reserve(world.players.size() + props.size());
    for (const sim::Player& player : world.players)
        places.push_back({player.id, player.box(), player.presence == sim::Presence::here});
    for (int index = 0; index < std::ssize(props); ++index) {
        const sim::Prop& prop = props[index];
        if (!prop.present || (sim::traits_of(prop).carried && world.props[index].carrier != 0)) continue;
        sim::Box box = is_vehicle(prop) ? sim::box_of(prop, world.props[index]) : prop.box;
        if (sim::traits_of(prop).shines) box = sim::ray_of(world, level, index).grown(1, 1);
        places.push_back({sim::kFirstProp + index, box, is_vehicle(prop) || sim::traits_of(prop).shines});
    }
    return places;
}

/// A union-find of bodies that must be drawn at the same moment.
class Groups {
public:
    explicit Groups(std::size_t bodies) : parents_(bodies) { std::iota(parents_.begin(), parents_.end(), 0); }

    sim::BodyId root(sim::BodyId id) {
        while (parents_[id] != id) id = parents_[id] = parents_[parents_[id]];
        return id;
    }

    void join_riders(const sim::World& world, const sim::Level& level) {
        const std::vector<sim::Prop>& props = sim::layout_of(world, level);
        const auto ride = [&](sim::BodyId rider, sim::BodyId carrier) {
            if (carrier < sim::kFirstProp ? carrier != 0 : can_carry(props[carrier - sim::kFirstProp]))
                join(rider, carrier);
        };
        for (const sim::Player& player : world.players) {
            ride(player.id, player.carrier);
            ride(player.id, player.tether);
        }
        for (int index = 0; index < std::ssize(props); ++index)
            ride(sim::kFirstProp + index, world.props[index].carrier);
    }

    void join_neighbours(std::vector<Place> places) {
        std::erase_if(places, [](const Place& place) { return !place.collides; });
        for (const Place& place : places) {
            const sim::Box reach = place.box.moved(sim::kWalkSpeed, 0);
            for (const Place& other : places) {
                if (other.box.overlaps(reach)) join(place.id, other.id);
            }
        }
    }

private:
    void join(sim::BodyId a, sim::BodyId b) {
        const sim::BodyId common = root(b);
        parents_[root(a)] = common;
    }

    std::vector<sim::BodyId> parents_;
};

/// From 0 at kFar to 1 at kNear.
double nearness(const sim::Box& box, const sim::Box& own) {
    const double gap = std::hypot(sim::to_pixels(std::max({0, box.left - own.right, own.left - box.right})),
                                  sim::to_pixels(std::max({0, box.bottom - own.top, own.bottom - box.top})));
    return std::clamp((kFar - gap) / (kFar - kNear), 0.0, 1.0);
}

}  // namespace

bool is_vehicle(const sim::Prop& prop) {
    return sim::traits_of(prop).falls || sim::traits_of(prop).flies || prop.travel_x != 0 || prop.travel_y != 0;
}

bool can_carry(const sim::Prop& prop) {
    return is_vehicle(prop) || sim::traits_of(prop).resizes;
}

std::vector<double> choose_moments(const History& history, const Moments& moments, const sim::SlotSeats& own) {
    const auto first = std::max(history.first(), static_cast<sim::Step>(std::floor(moments.interpolated)));
    const auto last = std::min(history.last(), step_of(moments.predicted));
    const sim::World& present = history.at(last);
    const std::vector<Place> places = places_in(present, history.level());
    const std::size_t bodies = sim::kFirstProp + present.props.size();
    Groups groups(bodies);
    for (sim::Step step = std::min(first, last); step <= last; ++step)
        groups.join_riders(history.at(step), history.level());
    groups.join_neighbours(places_in(history.at(first), history.level()));
    groups.join_neighbours(places);

    std::vector<double> prediction_shares(bodies);
    for (const sim::PlayerId id : own) {
        const sim::Player* own_player = present.find(id);
        if (own_player == nullptr) continue;
        for (const Place& place : places) {
            double& share = prediction_shares[groups.root(place.id)];
            share = std::max(share, nearness(place.box, own_player->box()));
        }
    }
    std::vector<double> chosen(bodies);
    for (sim::BodyId id = 0; id < std::ssize(chosen); ++id) {
        chosen[id] = std::lerp(moments.interpolated, moments.predicted, prediction_shares[groups.root(id)]);
    }
    return chosen;
}

}  // namespace piggyback::client
