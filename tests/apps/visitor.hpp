#pragma once

#include "piggyback/client/client.hpp"
#include "piggyback/client/network.hpp"
#include "piggyback/net/system.hpp"
#include "support/eventually.hpp"

namespace piggyback::apps {

/// A client on real sockets, with no window.
struct Visitor {
    Visitor(client::Network& network, const wire::Address& address, bool native = true)
        : connection(
              network.join(address, {"Mina", "", native ? std::optional(wire::kNativeVersion) : std::nullopt}, {})) {}

    const client::Client& frame(sim::Keys keys = 0) {
        for (const client::News& news : connection->take_news()) client.handle(news);
        client.set_keys({keys}, net::now());
        client.frame(net::now());
        for (client::Outgoing& outgoing : client.poll_outgoing()) connection->send(std::move(outgoing));
        return client;
    }

    std::string ending() {
        tests::eventually([this] { return frame().ending().has_value(); });
        return client.ending().value_or(wire::Reason{}).code;
    }

    std::unique_ptr<client::Connection> connection;
    client::Client client;
};

}  // namespace piggyback::apps
