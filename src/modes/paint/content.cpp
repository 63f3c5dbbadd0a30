#include <algorithm>

#include "bots/sight.hpp"
#include "paint/state.hpp"

namespace piggyback::content::modes::paint {
namespace {

using namespace bots;
using namespace sim::modes::paint;

/// It runs on toward the nearest panel that is not its own, and would rather not turn round.
Intent decide(Sight& sight) {
    const Place here = sight.here();
    const double ahead = sight.self.facing_left ? -1 : 1;
    std::optional<Place> best;
    double least = 0;
    for (const Panel& panel : panels_of(sight.seen, sight.level)) {
        const Place at = place_of(panel.box);
        const double off = (at.x - here.x) * ahead;
        // What it has just passed is not yet seen to be painted.
        if (panel.team == sight.self.team || (off < 40 && off > -kWalk * sight.skill.reaction - 40)) continue;
        const double cost = distance(here, at) + std::max(at.y - here.y - 60, 0.0) * 2 + (off < 0 ? 150 : 0) -
                            (panel.team != 0 ? 70 * sight.skill.cunning : 0);
        if (!best || cost < least) std::tie(best, least) = std::pair(at, cost);
    }
    if (!best) return {};
    const bool jumps = best->y > here.y + 20 && std::abs(best->x - here.x) < 150;
    const double run_on = best->y > here.y + 110 ? 0 : std::copysign(60, best->x - here.x);
    return {Place{best->x + run_on, best->y}, jumps, sight.shove()};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::paint
