#include <algorithm>

#include "bots/sight.hpp"
#include "owl/state.hpp"

namespace piggyback::content::modes::owl {
namespace {

using namespace bots;
using namespace sim::modes::owl;

Intent decide(Sight& sight) {
    const sim::Box field = sight.stage.grown(-kDen, 0);
    const bool goes_right = heading_of(sight.self) > 0;
    const Place den{sim::to_pixels(goes_right ? field.right + kDen / 2 : field.left - kDen / 2),
                    sim::to_pixels(sight.level.spawn.bottom)};
    if (sight.seen.mode_state[kMood] != kAsleep) return {};
    const sim::Player* rival = sight.nearest(sight.rivals());
    const double ahead = rival != nullptr ? heading_of(sight.self) * (sight.expect(*rival).x - sight.here().x) : 0;
    return {den, ahead > 0 && ahead < 200 && heading_of(*rival) != heading_of(sight.self) && sight.dares()};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::owl
