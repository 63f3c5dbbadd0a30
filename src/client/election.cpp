#include "election.hpp"

#include <algorithm>
#include <utility>

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr Time kQueryPeriod = 80ms;
/// How often a host asks the absent successors whether they have chosen another host.
constexpr Time kRivalQueryPeriod = 400ms;
/// A peer that has not answered for this long is taken to be gone. A hidden window answers five times a second.
constexpr Time kPeerPatience = 700ms;
/// Even the first successor listens this long, in case the party has moved on without it.
constexpr Time kLeastWait = 300ms;
constexpr std::size_t kMostPeers = 256;

/// A loopback address that another machine sent means that machine.
wire::Address seen_from_here(wire::Address address, const wire::Address& sender) {
    if (address.is_loopback()) address.host = sender.host;
    return address;
}

}  // namespace

void Election::learn(wire::Succession succession) {
    if (succession.party_state() && succession.party_state()->tables.empty() && succession_.party_state()) {
        succession.party_state()->tables = std::move(succession_.party_state()->tables);
    }
    for (wire::Successor& successor : succession.successors())
        successor.address = seen_from_here(successor.address, address_);
    epoch_ = succession.epoch();
    succession_ = std::move(succession);
    ended_.clear();
}

void Election::set_standing(Standing standing, Time now) {
    if (standing == standing_ || (standing == Standing::lost && standing_ == Standing::host_gone)) return;
    if (standing_ == Standing::with_host) peers_.clear();
    if (standing == Standing::host_gone) ended_.insert(epoch_);
    standing_ = standing;
    since_ = now;
    next_query_ = now;
}

void Election::move_to(wire::Epoch epoch, wire::Address address, Time now) {
    epoch_ = epoch;
    address_ = std::move(address);
    standing_ = Standing::lost;
    since_ = now;
    next_query_ = now;
}

bool Election::listen(bool can_host, Time now) {
    const auto say = [&](const wire::Address& to, bool wants_answer) {
        const Standing standing = is_host() ? Standing::with_host : standing_;
        beacon_.send(to, wire::pack_election_datagram({succession_.party, succession_.own, epoch_, address_, standing,
                                                       can_host && is_successor(), is_deserted(), wants_answer}));
    };
    bool has_moved = false;
    for (const auto& [from, bytes] : beacon_.take()) {
        const std::optional<wire::ElectionDatagram> datagram = wire::unpack_election_datagram(bytes);
        if (!datagram || !is_hosted() || datagram->party != succession_.party || datagram->from == succession_.own)
            continue;
        has_moved = hear(from, *datagram, now) || has_moved;
        if (datagram->wants_answer) say(from, false);
    }
    if (now < next_query_) return has_moved;
    const bool is_searching = standing_ != Standing::with_host;
    next_query_ = now + (is_searching ? kQueryPeriod : kRivalQueryPeriod);
    for (const wire::Successor& successor : succession_.successors()) {
        if (successor.key != succession_.own && (is_searching || (is_host() && successor.away)))
            say(successor.address, true);
    }
    return has_moved;
}

bool Election::hear(const wire::Address& from, const wire::ElectionDatagram& datagram, Time now) {
    if (peers_.size() < kMostPeers || peers_.contains(datagram.from)) peers_[datagram.from] = {datagram, now};
    if (should_follow(datagram)) {
        move_to(datagram.epoch(), seen_from_here(datagram.address, from), now);
        return true;
    }
    if (standing_ == Standing::with_host || is_host() || datagram.epoch() != epoch_) return false;
    if (datagram.standing == Standing::host_gone) set_standing(Standing::host_gone, now);
    // The host itself may have a new address.
    if (datagram.from == epoch_.host) address_.host = from.host;
    return false;
}

bool Election::should_follow(const wire::ElectionDatagram& datagram) const {
    if (datagram.epoch() == epoch_ || datagram.epoch().host == succession_.own || ended_.contains(datagram.epoch()))
        return false;
    const bool is_alive = datagram.standing == Standing::with_host;
    if (!is_host()) {
        return standing_ != Standing::with_host &&
               (datagram.epoch().outranks(epoch_) || (is_alive && standing_ == Standing::host_gone));
    }
    return datagram.from == datagram.epoch().host && is_deserted() &&
           (datagram.epoch().outranks(epoch_) || !datagram.is_deserted);
}

/// Whether this is a host that has lost most of its successors. Only such a host gives way to another, so that no
/// single guest can take a party.
bool Election::is_deserted() const {
    const auto away = std::ranges::count(succession_.successors(), true, &wire::Successor::away);
    const auto connected = std::ssize(succession_.successors()) - away;
    return is_host() && (connected < away || (connected == away && epoch_.term > 0));
}

/// Silence alone may be this machine's own fault. It is the host's if most of the games reach each other but not the
/// host.
bool Election::has_majority(Time now) const {
    const auto address_of = [this](wire::GuestKey key) {
        const auto successor = std::ranges::find(succession_.successors(), key, &wire::Successor::key);
        return successor != succession_.successors().end() ? successor->address.host : "";
    };
    const std::string own = address_of(succession_.own);
    std::ptrdiff_t votes = 1;
    // Windows on one machine reach each other even when its link is down, so they prove nothing.
    bool has_witness = own == address_of(epoch_.host);
    for (const auto& [key, peer] : peers_) {
        if (now - peer.heard > kPeerPatience || peer.datagram.epoch() != epoch_ || address_of(key).empty()) continue;
        ++votes;
        has_witness = has_witness || address_of(key) != own;
    }
    const auto is_gone = [this](const wire::Successor& successor) {
        return std::ranges::count(ended_, successor.key, &wire::Epoch::host) > 0;
    };
    return has_witness &&
           2 * votes > std::ssize(succession_.successors()) - std::ranges::count_if(succession_.successors(), is_gone);
}

bool Election::is_chosen(Time now, bool insists) const {
    if (!is_successor() || standing_ == Standing::with_host) return false;
    const auto goes_first = [this](const wire::Successor& successor) {
        return successor.key < succession_.own && successor.key != epoch_.host;
    };
    if (now - since_ < (std::ranges::any_of(succession_.successors(), goes_first) ? kPeerPatience : kLeastWait))
        return false;
    for (const auto& [key, peer] : peers_) {
        if (now - peer.heard > kPeerPatience) continue;
        const wire::ElectionDatagram& said = peer.datagram;
        if ((said.standing == Standing::with_host && said.epoch() == epoch_) ||
            (said.can_host && key < succession_.own && !insists))
            return false;
    }
    return standing_ == Standing::host_gone || insists || has_majority(now);
}

bool Election::is_alone(Time now) const {
    return std::ranges::none_of(peers_, [now](const auto& entry) {
        const auto& [said, heard] = entry.second;
        return now - heard <= kPeerPatience && (said.can_host || said.standing == Standing::with_host);
    });
}

bool Election::has_successors() const {
    return std::ranges::any_of(succession_.successors(),
                               [this](const wire::Successor& successor) { return successor.key != epoch_.host; });
}

void Election::prepare_takeover(wire::HandoverSnapshot& handover) const {
    handover.succession = succession_;
    handover.succession.epoch() = next_epoch();
    for (const wire::Epoch& epoch : ended_) handover.gone.push_back(epoch.host);
    std::erase(handover.gone, succession_.own);
}

void Election::become_host(std::uint16_t port, Time now) {
    move_to(next_epoch(), {"127.0.0.1", port}, now);
}

}  // namespace piggyback::client
