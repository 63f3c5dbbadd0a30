#pragma once

#include <cstdint>
#include <vector>

namespace piggyback::net {

/// An IPv4 address of this machine, in host byte order.
struct Interface {
    std::uint32_t address = 0;
    std::uint32_t mask = 0;
};

/// The interfaces that are up and connected, apart from loopback.
std::vector<Interface> lan_interfaces();

}  // namespace piggyback::net
