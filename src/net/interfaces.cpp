#include "interfaces.hpp"

#include <asio/ip/udp.hpp>

#include <cstring>
#include <memory>

#ifdef _WIN32
#include <iphlpapi.h>
#else
#include <ifaddrs.h>
#include <net/if.h>
#endif

namespace piggyback::net {
namespace {

std::uint32_t ipv4_of(const sockaddr* address) {
    sockaddr_in ipv4{};
    std::memcpy(&ipv4, address, sizeof ipv4);
    return ntohl(ipv4.sin_addr.s_addr);
}

}  // namespace

#ifdef _WIN32
std::vector<Interface> lan_interfaces() {
    constexpr ULONG kSkipped = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    // The list points into the same buffer. This has room for over a hundred adapters.
    std::vector<IP_ADAPTER_ADDRESSES> buffer(512);
    auto size = static_cast<ULONG>(buffer.size() * sizeof buffer[0]);
    if (GetAdaptersAddresses(AF_INET, kSkipped, nullptr, buffer.data(), &size) != NO_ERROR) return {};
    std::vector<Interface> interfaces;
    for (const IP_ADAPTER_ADDRESSES* adapter = buffer.data(); adapter != nullptr; adapter = adapter->Next) {
        if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
        for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
            const int host_bits = 32 - std::min<int>(entry->OnLinkPrefixLength, 32);
            interfaces.push_back({ipv4_of(entry->Address.lpSockaddr), static_cast<std::uint32_t>(~0ULL << host_bits)});
        }
    }
    return interfaces;
}
#else
std::vector<Interface> lan_interfaces() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return {};
    const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> list(first, freeifaddrs);
    std::vector<Interface> interfaces;
    for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
        const bool usable = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (usable && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
            interfaces.push_back({ipv4_of(entry->ifa_addr), ipv4_of(entry->ifa_netmask)});
        }
    }
    return interfaces;
}
#endif

}  // namespace piggyback::net
