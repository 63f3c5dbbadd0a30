#include <algorithm>

#include "apples/state.hpp"
#include "bots/sight.hpp"

namespace piggyback::content::modes::apples {
namespace {

using namespace bots;
using namespace sim::modes::apples;

/// It goes for the apple that is worth most for the time until it has it.
Intent decide(Sight& sight) {
    const Place here = sight.here();
    const double fall = sim::to_pixels(kFallSpeed);
    Intent intent;
    double most = 0;
    for (const Apple& apple : apples_of(sight.seen, sight.level)) {
        const Place at = place_of(apple.box);
        const double steps = (at.y - here.y - sim::kBodyPixels) / fall - sight.skill.reaction;
        if (apple.sort == Apple::Sort::rotten || std::abs(at.x - here.x) - 35 > kWalk * (steps + 15) || steps < -10)
            continue;
        const double worth = (apple.sort == Apple::Sort::golden ? 1 + 2 * sight.skill.cunning : 1) /
                             (steps + 40 + std::abs(at.x - here.x) / kWalk);
        if (worth <= most) continue;
        most = worth;
        intent = {Place{at.x, here.y}, steps < 75 && steps > 40 && std::abs(at.x - here.x) < 120};
    }
    if (intent.goal) intent.goal->x = sight.judge(intent.goal->x);
    intent.jumps = intent.jumps && sight.dares();
    if (!intent.jumps) intent.tap = sight.shove();
    return intent;
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::apples
