#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "piggyback/wire/basics.hpp"

namespace piggyback::wire {

/// Where a server is, as people write it.
struct Address {
    std::string host;
    std::uint16_t port = kFirstPort;

    /// Takes a name, IPv4 or IPv6, an optional port and stray spaces. Throws std::invalid_argument with the cause.
    static Address parse(std::string_view typed);
    /// The shortest text that parses to this.
    std::string text() const;

    bool is_loopback() const { return host.starts_with("127.") || host == "::1" || host == "localhost"; }

    bool operator==(const Address&) const = default;
};

}  // namespace piggyback::wire
