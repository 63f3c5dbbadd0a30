#pragma once

#include <optional>
#include <vector>

#include "impaired_beacon.hpp"
#include "peers.hpp"
#include "piggyback/client/detail/isolation.hpp"
#include "reach_check.hpp"
#include "redialer.hpp"
#include "rival_search.hpp"

namespace piggyback::client {

/// Finds out where the party is, and who is to host it, from what the server last said and from other games' answers.
/// docs/recovery.md has the rules. Its datagrams are in election_talk.cpp.
class Election {
public:
    using Standing = wire::ElectionDatagram::Standing;

    Election(Network& network, Beacon& beacon, wire::Address host, const Impairment& impairment)
        : beacon_(beacon, impairment), reach_(network), search_(network), host_{std::move(host)} {}

    /// Takes in what the connected server says about its successors.
    void learn(wire::Succession succession, Time now);
    /// A server has welcomed this game.
    void arrive(const Destination& destination);
    /// `round_trip` is that of the connection that is over.
    void lose_host(Time round_trip, Time now);
    /// There is proof that the host is gone.
    void note_host_gone(Time now);
    /// This process was suspended.
    void wake(Time now);
    /// Reads and answers other games' datagrams, and sends the queries that are due. Call it for every frame.
    void talk(bool can_host, Time now);

    /// The servers to dial now. For a host, they are its own and the rivals to which it should give way.
    std::vector<Destination> destinations(Time now) const;
    /// Whether a welcome from there is still wanted.
    bool may_move_to(const Destination& destination, Time now) const;
    /// Whether this game should become the host. With `insists`, the player has confirmed that the host is gone.
    bool is_chosen(Time now, bool insists) const;
    /// Fills in the succession, for an epoch of this game's own.
    void prepare_takeover(wire::HandoverSnapshot& handover) const;
    void become_host(const Hosting& hosting, Time now);
    /// Call if this game began as the host.
    void note_own_addresses(const Hosting& hosting) { peers_.note_own_addresses(hosting.addresses()); }

    bool is_hosted() const { return succession_.party != 0; }
    bool is_host() const { return is_hosted() && host_.epoch.host == succession_.own; }
    bool is_successor() const { return succession_.party_state().has_value() && !is_host(); }
    /// Someone other than the host could take the party on.
    bool has_successors() const;
    /// Whether no game that has a host, or that could become one, answers.
    bool is_alone(Time now) const;
    Isolation isolation(Time now) const;
    bool has_woken_lately(Time span, Time now) const { return woke_ && now - *woke_ < span; }
    Standing standing() const { return standing_; }
    Time since() const { return since_; }
    const Destination& host() const { return host_; }
    wire::Token party() const { return succession_.party; }

private:
    struct Strength {
        /// The successors that are connected, with the host.
        int size = 0;
        /// Most are missing, or half are and this host is the likelier cause.
        bool is_deserted = false;
    };

    void hear(const wire::Address& from, const wire::ElectionReport& report, Time now);
    void say(Peer& peer, bool wants_answer, wire::ElectionExtension extension, Time now);
    void ask(Peer& peer, std::uint16_t probe_port, Time now);
    void check_reach(Time now);
    void search(Time now);
    Time query_period(const Peer& peer, Time now) const;

    bool is_searching() const { return standing_ != Standing::with_host && !is_host(); }
    Time round_trip_to(const Peer& peer) const { return std::max(peer.round_trip, round_trip_); }
    bool is_out_of_reach(const Peer& peer, Time now) const;
    bool must_wait_for(wire::GuestKey key, const Peer& peer, Time now, bool insists) const;
    bool has_majority(Time now) const;
    bool gives_way_to(wire::GuestKey key, const Peer& peer, Time now) const;
    bool counts_too_many(const Peer& rival, Time now) const;
    Strength strength_beside(const Peer& rival) const;
    bool is_reached() const;
    wire::Epoch next_epoch() const { return {highest_term_ + 1, succession_.own}; }

    ImpairedBeacon beacon_;
    ReachCheck reach_;
    RivalSearch search_;
    Peers peers_;
    wire::Succession succession_;
    /// The server that this game is with, or was with last. Its epoch may be later than the succession's.
    Destination host_;
    Standing standing_ = Standing::with_host;
    Time since_{};
    Time round_trip_{};
    bool can_host_ = false;
    int highest_term_ = 0;
    std::size_t reach_requests_ = 0;
    std::optional<Time> woke_;
};

}  // namespace piggyback::client
