#include <algorithm>

#include "bots/sight.hpp"
#include "crown/state.hpp"

namespace piggyback::content::modes::crown {
namespace {

using namespace bots;
using namespace sim::modes::crown;

Intent decide(Sight& sight) {
    const sim::Player* wearer = wearer_of(sight.seen);
    if (wearer == nullptr) {
        const Place spot = place_of(spot_of(sight.seen, sight.level));
        return {spot, std::abs(spot.x - sight.here().x) < 100 && spot.y > sight.here().y + 40, sight.shove()};
    }
    Intent intent = wearer->id == sight.self.id ? sight.flee(sight.rivals()) : sight.pounce(*wearer);
    if (wearer->id == sight.self.id || !intent.jumps) intent.tap = sight.shove();
    return intent;
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::crown
