// How much editing one machine may ask of the others. docs/protocol.md states this.
#pragma once

#include "piggyback/sim/detail/edits.hpp"
#include "piggyback/wire/detail/rate_limit.hpp"

namespace piggyback::wire {

/// It grows with the change's bytes, and with the tiles that it touches.
std::int64_t cost_of(const sim::edit::Change& change);
std::int64_t cost_of(const sim::edit::Changes& changes);

/// An edit that costs more is malformed. No single change does.
inline constexpr std::int64_t kHighestEditCost = 2000;

/// A server refuses what is past this.
inline RateLimit allowed_edit_rate() {
    return {20'000, std::chrono::microseconds(250)};
}

/// A game keeps to this, which leaves room for edits that a stalled link delivers together.
inline RateLimit sent_edit_rate() {
    return {8000, std::chrono::microseconds(400)};
}

}  // namespace piggyback::wire
