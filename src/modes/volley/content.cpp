#include <algorithm>

#include "bots/sight.hpp"
#include "volley/state.hpp"

namespace piggyback::content::modes::volley {
namespace {

using namespace bots;
using namespace sim::modes::volley;

/// Each ball is left to whoever is nearest to where it will come down. The others keep their places in the court.
Intent decide(Sight& sight) {
    const Place here = sight.here();
    const int forward = sim::versus::forward_of(sight.self.team);
    const double net = sim::to_pixels(net_of(sight.seen, sight.level).middle_x());
    const double floor = sim::to_pixels(sight.level.spawn.bottom);
    std::vector<double> mates;
    for (const sim::Player& other : sight.seen.players) {
        if (other.team == sight.self.team && other.id != sight.self.id) mates.push_back(place_of(other.box()).x);
    }
    std::optional<double> ball_x;
    double lowest = 0;
    sight.each_prop(sim::Kind::ball, [&](const sim::Prop& ball, const sim::PropState& state) {
        const double x =
            sim::to_pixels(landing_of(ball, state, sight.stage, sight.level.spawn.bottom + sim::kBodySize));
        const auto is_nearer = [&](double mate) { return std::abs(mate - x) < std::abs(here.x - x) - 10; };
        const double height = sim::to_pixels(sim::box_of(ball, state).bottom) + 40 * sim::to_pixels(state.vy);
        if ((x - net) * forward > 0 || std::ranges::any_of(mates, is_nearer) || (ball_x && height > lowest)) return;
        // The faster it is, the harder to judge.
        ball_x = x + sight.judge(0) * (0.5 + 0.4 * state.count);
        lowest = height;
    });
    if (ball_x) return {Place{*ball_x + 50 * sight.skill.cunning * (sight.chance() - 0.5), floor}};
    const auto nearer_net = std::ranges::count_if(mates, [&](double mate) { return (mate - here.x) * forward > 0; });
    const double share = (static_cast<double>(nearer_net) + 0.5) / static_cast<double>(mates.size() + 1);
    return {Place{std::lerp(net, sim::to_pixels(forward > 0 ? sight.stage.left : sight.stage.right), share), floor}};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::volley
