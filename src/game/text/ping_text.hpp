#pragma once

#include <string>

#include "text/strings.hpp"

namespace piggyback::game {

inline std::string ping_text(const Strings& strings, const wire::Member& member) {
    if (member.away) return strings("players.away");
    return member.ping_ms ? strings("ping", *member.ping_ms) : "–";
}

}  // namespace piggyback::game
