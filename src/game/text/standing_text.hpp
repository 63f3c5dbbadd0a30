#pragma once

#include <algorithm>
#include <string>

#include "piggyback/wire/messages.hpp"
#include "text/strings.hpp"

namespace piggyback::game {

/// For someone on the bench, with that many before them.
inline std::string queue_text(const Strings& strings, std::ptrdiff_t ahead) {
    return ahead == 0 ? strings("bench.next") : strings("bench.place", ahead + 1);
}

/// Why a member is not playing, or else their ping.
inline std::string standing_text(const Strings& strings, const wire::Roster& roster, const wire::Member& member) {
    if (member.skill > 0) return strings(fmt::format("bots.skill_{}", member.skill));
    if (member.away) return strings("players.away");
    if (member.sits_out) return strings("bench.out");
    const auto waiting = std::ranges::find(roster.bench, member.id);
    if (waiting != roster.bench.end()) return queue_text(strings, waiting - roster.bench.begin());
    return member.ping_ms ? strings("ping", *member.ping_ms) : "–";
}

}  // namespace piggyback::game
