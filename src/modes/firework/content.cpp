#include <algorithm>

#include "bots/sight.hpp"
#include "firework/state.hpp"

namespace piggyback::content::modes::firework {
namespace {

using namespace bots;
using namespace sim::modes::firework;

Intent decide(Sight& sight) {
    const bool has_one = holds_firework(sight.self);
    std::vector<const sim::Player*> others = sight.rivals();
    if (sight.seen.mode_state[kFuse] > 0)
        std::erase_if(others, [&](const sim::Player* other) { return holds_firework(*other) == has_one; });
    if (!has_one) return sight.flee(others);
    const sim::Player* prey = sight.nearest(others);
    if (prey == nullptr) return {};
    const Place there = sight.expect(*prey);
    return {Place{sight.judge(there.x), there.y},
            there.y > sight.here().y + 50 && std::abs(there.x - sight.here().x) < 120};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::firework
