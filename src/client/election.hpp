#pragma once

#include <map>
#include <set>

#include "piggyback/client/network.hpp"

namespace piggyback::client {

/// Decides who hosts when the host is lost, from what the server last said and from other games' datagrams.
class Election {
public:
    using Standing = wire::ElectionDatagram::Standing;

    Election(Beacon& beacon, wire::Address host) : beacon_(beacon), address_(std::move(host)) {}

    /// Takes in what the connected server says about its successors.
    void learn(wire::Succession succession);
    void set_standing(Standing standing, Time now);
    /// Reads and answers other games' datagrams, and queries them while the host is in doubt. Returns whether the party
    /// has moved to another host.
    bool listen(bool can_host, Time now);

    /// Whether this game should become the host. With `insists`, the player has confirmed that the host is gone.
    bool is_chosen(Time now, bool insists) const;
    /// Fills in the succession, for an epoch of this game's own.
    void prepare_takeover(wire::HandoverSnapshot& handover) const;
    void become_host(std::uint16_t port, Time now);

    bool is_hosted() const { return succession_.party != 0; }
    bool is_host() const { return is_hosted() && epoch_.host == succession_.own; }
    bool is_successor() const { return succession_.party_state().has_value() && !is_host(); }
    /// Someone other than the host could take the party on.
    bool has_successors() const;
    /// Whether no game that still reaches the host, or that could become the host, has been heard from lately.
    bool is_alone(Time now) const;
    Standing standing() const { return standing_; }
    Time since() const { return since_; }
    const wire::Address& address() const { return address_; }
    wire::Token party() const { return succession_.party; }
    wire::Epoch epoch() const { return epoch_; }

private:
    struct Peer {
        wire::ElectionDatagram datagram;
        Time heard{};
    };

    bool hear(const wire::Address& from, const wire::ElectionDatagram& datagram, Time now);
    bool should_follow(const wire::ElectionDatagram& datagram) const;
    bool is_deserted() const;
    bool has_majority(Time now) const;
    void move_to(wire::Epoch epoch, wire::Address address, Time now);
    wire::Epoch next_epoch() const { return {epoch_.term + 1, succession_.own}; }

    Beacon& beacon_;
    wire::Succession succession_;
    /// The epoch that this game follows, which may be later than the succession's, and where that is.
    wire::Epoch epoch_;
    wire::Address address_;
    Standing standing_ = Standing::with_host;
    Time since_{};
    Time next_query_{};
    std::map<wire::GuestKey, Peer> peers_;
    /// The epochs that are known to be over.
    std::set<wire::Epoch> ended_;
};

}  // namespace piggyback::client
