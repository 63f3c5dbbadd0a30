#include "piggyback/net/beacon.hpp"

#include "addresses.hpp"
#include "datagram_socket.hpp"

namespace piggyback::net {

struct Beacon::State {
    bool loopback = false;
    asio::io_context io{1};
    udp::endpoint local;
    std::vector<std::pair<wire::Address, wire::Bytes>> heard;
    DatagramSocket socket{io, [this](const udp::endpoint& from, wire::ByteView bytes) {
                              heard.emplace_back(wire::Address{text_of(from.address()), from.port()}, bytes);
                          }};
};

Beacon::Beacon(bool loopback) : state_(std::make_unique<State>()) {
    state_->loopback = loopback;
    try {
        state_->local = state_->socket.bind({local_address(state_->io, loopback), 0});
    } catch (const std::system_error&) {
        state_->local.port(0);  // The game can still be a guest.
    }
}

Beacon::~Beacon() = default;

std::uint16_t Beacon::port() const {
    return state_->local.port();
}

void Beacon::send(const wire::Address& to, wire::ByteView bytes) {
    std::error_code is_name;
    asio::ip::address address = asio::ip::make_address(to.host == "localhost" ? "127.0.0.1" : to.host, is_name);
    if (is_name || address.is_multicast() || (state_->loopback && !address.is_loopback())) return;
    if (address.is_v4() && state_->local.address().is_v6())
        address = asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4());
    state_->socket.send({address, to.port}, bytes);
}

std::vector<std::pair<wire::Address, wire::Bytes>> Beacon::take() {
    // So that a flood cannot hold up a frame.
    constexpr int kMostAtOnce = 512;
    for (int count = 0; count < kMostAtOnce && state_->io.poll_one() > 0; ++count) {
    }
    return std::exchange(state_->heard, {});
}

}  // namespace piggyback::net
