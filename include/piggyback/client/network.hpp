// What the game needs from the network. Each object works for as long as it lives, and none ever waits.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "piggyback/client/link.hpp"
#include "piggyback/wire/address.hpp"
#include "piggyback/wire/discovery.hpp"
#include "piggyback/wire/handover.hpp"

namespace piggyback::client {

struct Service {
    Service() = default;
    Service(const Service&) = delete;
    Service& operator=(const Service&) = delete;
    virtual ~Service() = default;
};

struct Connection : Service {
    virtual void send(Outgoing outgoing) = 0;
    virtual std::deque<News> take_news() = 0;
};

struct Hosting : Service {
    virtual std::uint16_t port() const = 0;
    virtual wire::Token host_key() const = 0;
    /// The addresses at which guests can reach this server.
    virtual std::vector<wire::Address> addresses() const = 0;
    /// Plays the map at this UTF-8 path, and each later save of it. The party is told of any error.
    virtual void play_file(const std::string& path) = 0;
    /// Called before it is destroyed, if the party has gone on under another host. See Server::handle_superseded.
    virtual void give_way() {}
    /// Plays a level that has no file to watch. The party is told if it cannot.
    virtual void play_level(const content::SharedLevel& /*level*/) {}
    /// The same for several, in that order.
    virtual void play_list(const std::vector<content::SharedLevel>& /*levels*/) {}
};

struct Search : Service {
    virtual std::vector<wire::FoundParty> parties() const = 0;
};

/// A UDP port of its own, by which games find each other when their host is gone.
struct Beacon : Service {
    virtual std::uint16_t port() const = 0;
    /// Only to a numeric address.
    virtual void send(const wire::Address& to, wire::ByteView bytes) = 0;
    virtual std::vector<std::pair<wire::Address, wire::Bytes>> take() = 0;
};

/// A TCP port that is open only to learn whether other machines can connect to this one.
struct ProbeListener : Service {
    virtual std::uint16_t port() const = 0;
    virtual bool was_reached() = 0;
};

struct Network : Service {
    /// Throws std::runtime_error if no port can be had, or content::BadMap if its first level cannot be read.
    virtual std::unique_ptr<Hosting> host(const wire::PartySettings& party) = 0;
    /// Hosts a party whose host is gone. Throws as `host` does.
    virtual std::unique_ptr<Hosting> succeed(const wire::HandoverSnapshot& handover) = 0;
    virtual std::unique_ptr<Beacon> beacon() = 0;
    virtual std::unique_ptr<Connection> join(const wire::Address& address, const wire::LoginRequest& login,
                                             const Impairment& impairment) = 0;
    virtual std::unique_ptr<Search> search() = 0;
    /// Null if there can be none. The game is then taken to be reachable.
    virtual std::unique_ptr<ProbeListener> listen_for_probe() { return nullptr; }
    /// Whether the machine has slept since the last call, where its clock does not show that.
    virtual bool poll_suspended() { return false; }
};

}  // namespace piggyback::client
