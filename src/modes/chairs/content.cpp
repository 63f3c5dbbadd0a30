#include <algorithm>

#include "bots/sight.hpp"
#include "chairs/state.hpp"

namespace piggyback::content::modes::chairs {
namespace {

using namespace bots;
using namespace sim::modes::chairs;

Intent decide(Sight& sight) {
    const Place here = sight.here();
    if (is_music_playing(sight.seen)) {
        const Place middle{sim::to_pixels(sight.stage.middle_x()), sim::to_pixels(sight.level.spawn.bottom)};
        // The middle is nearest to most stools, but has no room for a crowd.
        const double share = std::max(1 - sight.skill.cunning, sim::versus::size_of(sight.seen) / 20.0);
        const double width = share * sim::to_pixels(sight.stage.right - sight.stage.left);
        const bool keeps_on = sight.last.goal && distance(*sight.last.goal, here) > 30 && sight.chance() > 0.1;
        return {keeps_on ? *sight.last.goal : Place{middle.x + width * (sight.chance() - 0.5), middle.y}};
    }
    std::optional<Place> best;
    double least = 0;
    sight.each_prop(sim::Kind::stool, [&](const sim::Prop& stool, const sim::PropState& state) {
        const Place top{sim::to_pixels(stool.box.middle_x()), sim::to_pixels(stool.box.top)};
        const auto is_ahead = [&](const sim::Player* rival) {
            return distance(sight.expect(*rival), top) < distance(here, top);
        };
        const double cost =
            distance(here, top) + 150.0 * static_cast<double>(std::ranges::count_if(sight.rivals(), is_ahead));
        if (state.on && (!best || cost < least)) std::tie(best, least) = std::pair(top, cost);
    });
    if (!best) return {};
    const auto has_taken_it = [&](const sim::Player* rival) {
        return rival->supported && distance(place_of(rival->box()), *best) < 50;
    };
    const bool is_seated = sight.self.supported && distance(here, *best) < 50;
    // Whoever is thrown off just before the count has no time to climb back.
    if (is_seated && kCountAt - sight.time % kTurn < 60 && points_for(sight.seen, sight.level, sight.self) == 2 &&
        std::ranges::count(sight.seen.players, sight.self.id, &sim::Player::carrier) > 0 && sight.dares())
        return {.goal = best, .tap = sight.shove()};
    if (is_seated || here.y > best->y || std::ranges::none_of(sight.rivals(), has_taken_it)) return {best};
    return {best, std::abs(here.x - best->x) < 130 && here.y < best->y + 20, sight.shove()};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::chairs
