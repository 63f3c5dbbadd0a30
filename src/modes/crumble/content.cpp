#include <algorithm>

#include "bots/sight.hpp"
#include "crumble/state.hpp"

namespace piggyback::content::modes::crumble {
namespace {

using namespace bots;
using namespace sim::modes::crumble;

/// A slab is trodden on less from the air, so it hops from each whole one to the next.
Intent decide(Sight& sight) {
    const Place here = sight.here();
    const double middle = sim::to_pixels(sight.stage.middle_x());
    const double reach = sim::to_pixels(safe_reach(sight.seen, sight.stage));
    const double rise = sim::to_pixels(sight.self.supported ? sim::kJumpSpeed : std::max(sight.self.vy, 0));
    const double apex = here.y + rise * rise / (2 * sim::to_pixels(sim::kGravity));
    std::optional<Place> best;
    double least = 0;
    sight.each_prop(sim::Kind::slab, [&](const sim::Prop& slab, const sim::PropState& state) {
        const Place top{sim::to_pixels(slab.box.middle_x()), sim::to_pixels(slab.box.top)};
        const bool is_trodden = sight.self.supported && top.y == here.y && slab.box.shares_columns(sight.self.box());
        if (state.on || state.countdown > 0 || is_trodden || top.y > apex - 5) return;
        const bool is_kept = sight.last.goal && distance(*sight.last.goal, top) < 40;
        const double cost = std::abs(top.x - here.x) + 2 * (apex - top.y) + std::abs(top.x - middle) / 4 +
                            (std::abs(top.x - middle) > reach - 60 ? 300 : 0) - (is_kept ? 60 : 0) + sight.judge(0);
        if (!best || cost < least) std::tie(best, least) = std::pair(top, cost);
    });
    return {best.value_or(Place{middle, here.y}), sight.dares()};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::crumble
