#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "piggyback/wire/address.hpp"

namespace piggyback::net {

/// A UDP socket on any free port, with no thread: what has come waits until it is taken.
class Beacon {
public:
    /// With `loopback`, it neither hears nor reaches any other machine. If no port can be had, its port is 0.
    explicit Beacon(bool loopback);
    Beacon(const Beacon&) = delete;
    Beacon& operator=(const Beacon&) = delete;
    ~Beacon();

    std::uint16_t port() const;
    /// `to` must be a numeric address, as no name is looked up.
    void send(const wire::Address& to, wire::ByteView bytes);
    std::vector<std::pair<wire::Address, wire::Bytes>> take();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace piggyback::net
