#pragma once

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include <string>

namespace piggyback::net {

/// What to listen on: both families where there are two.
inline asio::ip::address local_address(asio::io_context& io, bool loopback) {
    if (loopback) return asio::ip::address_v4::loopback();
    std::error_code no_ipv6;
    asio::ip::udp::socket(io).open(asio::ip::udp::v6(), no_ipv6);
    if (no_ipv6) return asio::ip::address_v4::any();
    return asio::ip::address_v6::any();
}

/// An IPv4 address is written as one, even if it came to an IPv6 socket.
inline std::string text_of(const asio::ip::address& address) {
    if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.to_string();
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
}

}  // namespace piggyback::net
