#include "timelines.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace piggyback::client {
namespace {

/// Gaps, in pixels, within which a body is wholly predicted, and beyond which it is wholly interpolated.
constexpr double kNear = 60;
constexpr double kFar = 300;

class Groups {
public:
    Groups() { std::iota(parents_.begin(), parents_.end(), 0); }

    sim::PlayerId root(sim::PlayerId id) {
        while (parents_[id] != id) id = parents_[id] = parents_[parents_[id]];
        return id;
    }

    void join_riders(const sim::World& world) {
        for (const sim::Player& player : world.players) {
            if (player.carrier != 0) parents_[root(player.id)] = root(player.carrier);
        }
    }

    void join_neighbours(const sim::World& world) {
        for (const sim::Player& player : world.players) {
            const sim::Box reach = player.box().moved(sim::kWalkSpeed, 0);
            for (const sim::Player& other : world.players) {
                if (other.box().overlaps(reach)) parents_[root(player.id)] = root(other.id);
            }
        }
    }

private:
    std::array<sim::PlayerId, sim::kMaxPlayers + 1> parents_{};
};

double nearness(const sim::Player& player, const sim::Player& own) {
    const double gap =
        std::hypot(sim::to_pixels(player.x - own.x), sim::to_pixels(player.y - own.y)) - sim::kBodyPixels;
    return std::clamp((kFar - gap) / (kFar - kNear), 0.0, 1.0);
}

}  // namespace

std::array<double, sim::kMaxPlayers + 1> choose_moments(const History& history, const Moments& moments,
                                                        const wire::Seats& own) {
    const auto first = std::max(history.first(), static_cast<sim::Step>(std::floor(moments.interpolated)));
    const auto last = std::min(history.last(), static_cast<sim::Step>(std::ceil(moments.predicted)));
    const sim::World& present = history.at(last);
    Groups groups;
    for (sim::Step step = std::min(first, last); step <= last; ++step) groups.join_riders(history.at(step));
    groups.join_neighbours(history.at(first));
    groups.join_neighbours(present);

    std::array<double, sim::kMaxPlayers + 1> leads{};
    for (const sim::PlayerId id : own) {
        const sim::Player* own_player = present.find(id);
        if (own_player == nullptr) continue;
        for (const sim::Player& player : present.players) {
            double& lead = leads[groups.root(player.id)];
            lead = std::max(lead, nearness(player, *own_player));
        }
    }
    std::array<double, sim::kMaxPlayers + 1> chosen{};
    for (const sim::Player& player : present.players) {
        chosen[player.id] = std::lerp(moments.interpolated, moments.predicted, leads[groups.root(player.id)]);
    }
    return chosen;
}

}  // namespace piggyback::client
