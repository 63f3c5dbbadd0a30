#pragma once

#include <functional>
#include <memory>

#include "piggyback/wire/address.hpp"
#include "piggyback/wire/ends.hpp"

namespace piggyback::net {

/// Connects `client` to a server and drives it, on a thread of its own, for as long as it lives. Nothing here waits
/// for the network, not even for a name lookup.
class Dialer {
public:
    /// With `loopback`, any other machine is refused and no name is looked up.
    Dialer(wire::ClientEnd& client, wire::Address address, bool loopback);
    Dialer(const Dialer&) = delete;
    Dialer& operator=(const Dialer&) = delete;
    ~Dialer();

    /// Runs `work` on the network thread, the only one that may touch the client.
    void post(std::function<void(wire::Time now)> work);

private:
    class Driver;
    std::unique_ptr<Driver> driver_;
};

}  // namespace piggyback::net
