#include "election.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

/// Even the first successor listens this long, in case the host is still there or the party has moved on.
constexpr Time kLeastWait = 300ms;
/// A game that probably has only itself to blame for the silence goes on without the others after this long.
constexpr Time kLoneWait = 8s;
/// How long a host that answers may go on refusing connections, before a firewall is blamed.
constexpr Time kConnectPatience = 700ms;
/// How long a host that nobody has reached waits for a lesser rival to come over, before it tries the other way.
constexpr Time kRivalPatience = 3s;
/// Long enough for a rival to miss a guest that it has just heard the last of, and to say so.
constexpr Time kRecountWait = wire::kDropOutTime + 400ms;
/// Games that went missing, or woke, within this time of each other are taken to have had one cause.
constexpr Time kOneSplit = 5s;
/// How long a firewall must have been suspected before the player is told.
constexpr Time kWaitBeforeAdvice = 1500ms;

bool is_blocked(const Peer& peer) {
    return peer.answer.value().extension && peer.answer->extension->is_blocked;
}

bool is_candidate(const Peer& peer) {
    return peer.answer.value().said.can_host || is_blocked(peer);
}

}  // namespace

void Election::learn(wire::Succession succession, Time now) {
    if (succession.party_state() && succession.party_state()->tables.empty() && succession_.party_state()) {
        succession.party_state()->tables = std::move(succession_.party_state()->tables);
    }
    // A game that is no longer a successor keeps what it knew, in case all who are should fail.
    if (!succession.party_state() && succession.party == succession_.party && succession.own == succession_.own)
        succession.party_state() = std::move(succession_.party_state());
    for (wire::Successor& successor : succession.successors())
        successor.address = seen_from_here(successor.address, host_.address);
    peers_.learn(succession, succession.epoch() != succession_.epoch(), now);
    host_.epoch = succession.epoch();
    highest_term_ = std::max(highest_term_, host_.epoch.term);
    succession_ = std::move(succession);
}

void Election::arrive(const Destination& destination) {
    host_ = destination;
    standing_ = Standing::with_host;
}

void Election::lose_host(Time round_trip, Time now) {
    standing_ = Standing::lost;
    since_ = now;
    round_trip_ = round_trip;
    peers_.forget_answers();
}

void Election::note_host_gone(Time now) {
    if (!is_searching()) return;
    standing_ = Standing::host_gone;
    peers_.note_gone(host_.epoch.host, now);
}

void Election::wake(Time now) {
    woke_ = since_ = now;
    // Whoever was here until the sleep was lost by it, and not by an earlier split.
    for (auto& [key, peer] : peers_.all()) {
        if (peer.tie == Peer::Tie::present) peer.left.reset();
    }
    peers_.forget_answers();
}

std::vector<Destination> Election::destinations(Time now) const {
    std::vector<Destination> found;
    if (standing_ != Standing::with_host) found.push_back(host_);
    for (const auto& [key, peer] : peers_.all()) {
        if (!peer.is_answering(now) || !peer.is_with_host()) continue;
        const wire::Epoch epoch = peer.answer->said.epoch();
        if (epoch.host != succession_.own && (is_searching() || gives_way_to(key, peer, now)))
            found.push_back({peer.host_address(), epoch});
    }
    return found;
}

bool Election::may_move_to(const Destination& destination, Time now) const {
    if (!is_host() || destination.epoch == host_.epoch) return true;
    const auto rival = peers_.all().find(destination.epoch.host);
    return rival != peers_.all().end() && gives_way_to(rival->first, rival->second, now);
}

/// Both hosts come to the same result. The earlier one keeps the party while most are with it, whatever the other
/// claims, so that no guest can take a party by its word alone.
bool Election::gives_way_to(wire::GuestKey key, const Peer& peer, Time now) const {
    if (!is_host() || !peer.is_with_host() || peer.answer->said.epoch().host != key) return false;
    const auto& [said, extension] = *peer.answer;
    // Were it believed at once, it might change its mind while this host gives way, and both would stop.
    if (counts_too_many(peer, now) && now - peer.steady_since < kRecountWait) return false;
    const bool is_earlier = said.epoch().outranks(host_.epoch);
    const auto [size, is_deserted] = strength_beside(peer);
    const bool keeps = is_earlier ? !is_deserted || (extension && size > extension->size)
                                  : said.is_deserted && (!extension || extension->size <= size);
    return !keeps || (!is_reached() && (reach_.is_blocked() || now - peer.steady_since > kRivalPatience));
}

/// Whether the rival claims more games than could have gone with it. Either it has newcomers, or it has yet to notice
/// that some have left it.
bool Election::counts_too_many(const Peer& rival, Time now) const {
    const auto& [said, extension] = rival.answer.value();
    const wire::Epoch epoch = said.epoch();
    const auto may_be_with_rival = [&](const auto& entry) {
        const Peer& peer = entry.second;
        if (&peer == &rival) return true;
        if (peer.tie == Peer::Tie::none || peer.tie == Peer::Tie::present) return false;
        return !peer.is_answering(now) || (peer.is_with_host() && peer.answer->said.epoch() == epoch);
    };
    return extension && extension->size > std::ranges::count_if(peers_.all(), may_be_with_rival);
}

/// The rival counts as missing even while it has a connection here, or two hosts that tried each other at once would
/// both change their minds.
Election::Strength Election::strength_beside(const Peer& rival) const {
    if (!is_host()) return {};
    const auto is_rival_here = [&](const auto& entry) {
        return entry.second.tie == Peer::Tie::present && entry.second.address == rival.address &&
               rival.is_with_host() && rival.answer->said.epoch() != host_.epoch;
    };
    const int size = 1 + peers_.count(Peer::Tie::present) - (std::ranges::any_of(peers_.all(), is_rival_here) ? 1 : 0);
    // Those who had gone long before the rival are not with it. Of a stranger that cannot be known.
    const bool is_known = rival.left.has_value();
    const Time split = rival.left.value_or(Time{});
    const auto has_left_with_rival = [&](const auto& entry) {
        const Peer& peer = entry.second;
        if (&peer == &rival) return is_known;
        return peer.tie == Peer::Tie::missing && (!is_known || peer.tie_since > split - kOneSplit);
    };
    const auto missing = std::ranges::count_if(peers_.all(), has_left_with_rival);
    const bool slept = woke_ && (!is_known || (split > *woke_ - kOneSplit && split < *woke_ + kOneSplit));
    // 1.0.0 takes any later host to lose a tie.
    const bool loses_tie = slept || (host_.epoch.term > 0 && !rival.knows_extension);
    return {size, size < missing || (size == missing && loses_tie)};
}

bool Election::is_reached() const {
    return std::ranges::any_of(peers_.all(), [this](const auto& entry) {
        return entry.second.tie == Peer::Tie::present && !peers_.is_on_this_machine(entry.second.address);
    });
}

/// Whether this peer speaks for a host on its own machine, to which a connection should have been made by now.
bool Election::is_out_of_reach(const Peer& peer, Time now) const {
    return peer.is_answering(now) && peer.is_with_host() && peer.host_address().host == peer.address.host &&
           now - peer.steady_since > kConnectPatience + 3 * round_trip_to(peer);
}

bool Election::must_wait_for(wire::GuestKey key, const Peer& peer, Time now, bool insists) const {
    if (!peer.is_answering(now)) {
        const bool may_go_first = key < succession_.own || reach_.is_blocked();
        return peer.tie == Peer::Tie::present && key != host_.epoch.host && may_go_first &&
               now - since_ < kPeerPatience + round_trip_to(peer);
    }
    // One that is behind a firewall itself could do no better than that host.
    if (peer.is_with_host()) return !is_out_of_reach(peer, now) || reach_.is_blocked();
    return is_candidate(peer) && !insists &&
           std::pair(is_blocked(peer), key) < std::pair(reach_.is_blocked(), succession_.own);
}

/// Silence alone may be this machine's own fault. It is taken for the host's if most of the other machines that were
/// there reach each other. Windows on one machine reach each other even when its link is down, so they count once.
bool Election::has_majority(Time now) const {
    if (peers_.is_on_this_machine(host_.address)) return true;
    std::set<std::string> asked;
    std::set<std::string> answering;
    for (const auto& [key, peer] : peers_.all()) {
        if (key == host_.epoch.host || peers_.is_on_this_machine(peer.address)) continue;
        if (peer.is_answering(now)) answering.insert(peer.address.host);
        if (peer.is_answering(now) || (peer.tie == Peer::Tie::present && peer.address.host != host_.address.host))
            asked.insert(peer.address.host);
    }
    // A laptop that has just woken needs some seconds to find its network.
    if (answering.empty() && has_woken_lately(kLoneWait, now)) return false;
    return 2 * (answering.size() + 1) > asked.size() + 1;
}

bool Election::is_chosen(Time now, bool insists) const {
    if (!is_successor() || !is_searching() || now - since_ < kLeastWait + 2 * round_trip_) return false;
    const auto holds_back = [&](const auto& entry) { return must_wait_for(entry.first, entry.second, now, insists); };
    if (std::ranges::any_of(peers_.all(), holds_back)) return false;
    return standing_ == Standing::host_gone || insists || now - since_ > kLoneWait || has_majority(now);
}

bool Election::is_alone(Time now) const {
    return std::ranges::none_of(peers_.all(), [now](const auto& entry) {
        const Peer& peer = entry.second;
        return peer.is_answering(now) && (is_candidate(peer) || peer.is_with_host());
    });
}

Isolation Election::isolation(Time now) const {
    if (is_host() ? is_reached() : !is_searching()) return Isolation::none;
    const auto is_kept_apart = [&](const auto& entry) {
        const Peer& peer = entry.second;
        if (!peer.is_answering(now) || peers_.is_on_this_machine(peer.address)) return false;
        const Time patience = kWaitBeforeAdvice + 3 * round_trip_to(peer) + (is_host() ? kConnectPatience : Time{});
        return now - peer.steady_since > patience && (is_host() ? peer.tie != Peer::Tie::none : peer.is_with_host());
    };
    if (std::ranges::any_of(peers_.all(), is_kept_apart))
        return is_host() ? Isolation::own_firewall : Isolation::host_firewall;
    const auto is_held = [this](const wire::Successor& successor) {
        return successor.away && !peers_.is_on_this_machine(successor.address);
    };
    return is_host() && std::ranges::any_of(succession_.successors(), is_held) ? Isolation::alone : Isolation::none;
}

bool Election::has_successors() const {
    return std::ranges::any_of(succession_.successors(),
                               [this](const wire::Successor& successor) { return successor.key != host_.epoch.host; });
}

void Election::prepare_takeover(wire::HandoverSnapshot& handover) const {
    handover.succession = succession_;
    handover.succession.epoch() = next_epoch();
    if (standing_ == Standing::host_gone) handover.gone = {host_.epoch.host};
}

void Election::become_host(const Hosting& hosting, Time now) {
    note_own_addresses(hosting);
    host_ = {{"127.0.0.1", hosting.port()}, next_epoch()};
    highest_term_ = host_.epoch.term;
    standing_ = Standing::lost;
    since_ = now;
    round_trip_ = {};
    // Until its own server lists them again, nobody is with this host.
    peers_.learn({.own = succession_.own}, true, now);
    peers_.forget_answers();
}

}  // namespace piggyback::client
