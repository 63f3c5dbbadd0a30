#include <algorithm>

#include "bots/sight.hpp"
#include "tug/state.hpp"

namespace piggyback::content::modes::tug {
namespace {

using namespace bots;
using namespace sim::modes::tug;

/// It sees the beats coming, so only its sense of rhythm counts.
Intent decide(Sight& sight) {
    const int pulse = (sight.time + kPulse / 3) / kPulse + 1;
    if (!is_beat(sight.seen, pulse)) return {};
    const double steps = pulse * kPulse - sight.time + (sight.skill.error + 18) / 3 * (sight.chance() - sight.chance());
    return {.tap = sim::kJump, .tap_in = std::max(static_cast<int>(steps), 0)};
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::tug
