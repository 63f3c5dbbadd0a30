#include "election.hpp"

#include <algorithm>
#include <utility>

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr Time kWhisperPeriod = 80ms;
/// For a host that only looks out for a rival.
constexpr Time kLookoutPeriod = 400ms;
/// A peer that has not answered for this long is taken to be gone. A hidden window answers five times a second.
constexpr Time kPeerPatience = 700ms;
/// Even the first heir listens this long, in case the party has moved on without it.
constexpr Time kLeastWait = 300ms;
constexpr std::size_t kMostPeers = 256;

/// What is loopback to another machine is that machine.
wire::Address seen_from_here(wire::Address address, const wire::Address& teller) {
    if (address.is_loopback()) address.host = teller.host;
    return address;
}

}  // namespace

void Election::learn(wire::Succession succession) {
    if (succession.estate && succession.estate->tables.empty() && succession_.estate) {
        succession.estate->tables = std::move(succession_.estate->tables);
    }
    for (wire::Heir& heir : succession.heirs) heir.address = seen_from_here(heir.address, address_);
    reign_ = succession.reign;
    succession_ = std::move(succession);
    buried_.clear();
}

void Election::set_standing(Standing standing, Time now) {
    if (standing == standing_ || (standing == Standing::lost && standing_ == Standing::bereaved)) return;
    if (standing_ == Standing::with_host) peers_.clear();
    if (standing == Standing::bereaved) buried_.insert(reign_);
    standing_ = standing;
    since_ = now;
    next_whisper_ = now;
}

void Election::move_to(wire::Reign reign, wire::Address address, Time now) {
    reign_ = reign;
    address_ = std::move(address);
    standing_ = Standing::lost;
    since_ = now;
    next_whisper_ = now;
}

bool Election::listen(bool can_host, Time now) {
    const auto say = [&](const wire::Address& to, bool wants_answer) {
        const Standing standing = is_host() ? Standing::with_host : standing_;
        beacon_.send(to, wire::pack_whisper({succession_.party, succession_.own, reign_, address_, standing,
                                             can_host && is_heir(), is_deserted(), wants_answer}));
    };
    bool has_moved = false;
    for (const auto& [from, bytes] : beacon_.take()) {
        const std::optional<wire::Whisper> whisper = wire::unpack_whisper(bytes);
        if (!whisper || !is_hosted() || whisper->party != succession_.party || whisper->from == succession_.own)
            continue;
        has_moved = hear(from, *whisper, now) || has_moved;
        if (whisper->wants_answer) say(from, false);
    }
    if (now < next_whisper_) return has_moved;
    const bool is_adrift = standing_ != Standing::with_host;
    next_whisper_ = now + (is_adrift ? kWhisperPeriod : kLookoutPeriod);
    for (const wire::Heir& heir : succession_.heirs) {
        if (heir.key != succession_.own && (is_adrift || (is_host() && heir.away))) say(heir.address, true);
    }
    return has_moved;
}

bool Election::hear(const wire::Address& from, const wire::Whisper& whisper, Time now) {
    if (peers_.size() < kMostPeers || peers_.contains(whisper.from)) peers_[whisper.from] = {whisper, now};
    if (should_follow(whisper)) {
        move_to(whisper.reign, seen_from_here(whisper.address, from), now);
        return true;
    }
    if (standing_ == Standing::with_host || is_host() || whisper.reign != reign_) return false;
    if (whisper.standing == Standing::bereaved) set_standing(Standing::bereaved, now);
    // The host itself may have a new address.
    if (whisper.from == reign_.host) address_.host = from.host;
    return false;
}

bool Election::should_follow(const wire::Whisper& whisper) const {
    if (whisper.reign == reign_ || whisper.reign.host == succession_.own || buried_.contains(whisper.reign))
        return false;
    const bool is_alive = whisper.standing == Standing::with_host;
    if (!is_host()) {
        return standing_ != Standing::with_host &&
               (whisper.reign.outranks(reign_) || (is_alive && standing_ == Standing::bereaved));
    }
    return whisper.from == whisper.reign.host && is_deserted() &&
           (whisper.reign.outranks(reign_) || !whisper.is_deserted);
}

/// Only such a host gives way to another, so that no one guest can take a party.
bool Election::is_deserted() const {
    const auto away = std::ranges::count(succession_.heirs, true, &wire::Heir::away);
    const auto loyal = std::ssize(succession_.heirs) - away;
    return is_host() && (loyal < away || (loyal == away && reign_.term > 0));
}

/// Silence alone may be this machine's own fault. It is the host's if most of the games have each other and not the
/// host.
bool Election::has_majority(Time now) const {
    const auto address_of = [this](wire::GuestKey key) {
        const auto heir = std::ranges::find(succession_.heirs, key, &wire::Heir::key);
        return heir != succession_.heirs.end() ? heir->address.host : "";
    };
    const std::string own = address_of(succession_.own);
    std::ptrdiff_t votes = 1;
    // Windows on one machine have each other whatever becomes of its link.
    bool has_witness = own == address_of(reign_.host);
    for (const auto& [key, peer] : peers_) {
        if (now - peer.heard > kPeerPatience || peer.whisper.reign != reign_ || address_of(key).empty()) continue;
        ++votes;
        has_witness = has_witness || address_of(key) != own;
    }
    const auto is_gone = [this](const wire::Heir& heir) {
        return std::ranges::count(buried_, heir.key, &wire::Reign::host) > 0;
    };
    return has_witness && 2 * votes > std::ssize(succession_.heirs) - std::ranges::count_if(succession_.heirs, is_gone);
}

bool Election::is_chosen(Time now, bool insists) const {
    if (!is_heir() || standing_ == Standing::with_host) return false;
    const auto goes_first = [this](const wire::Heir& heir) {
        return heir.key < succession_.own && heir.key != reign_.host;
    };
    if (now - since_ < (std::ranges::any_of(succession_.heirs, goes_first) ? kPeerPatience : kLeastWait)) return false;
    for (const auto& [key, peer] : peers_) {
        if (now - peer.heard > kPeerPatience) continue;
        const wire::Whisper& said = peer.whisper;
        if ((said.standing == Standing::with_host && said.reign == reign_) ||
            (said.can_host && key < succession_.own && !insists))
            return false;
    }
    return standing_ == Standing::bereaved || insists || has_majority(now);
}

bool Election::is_alone(Time now) const {
    return std::ranges::none_of(peers_, [now](const auto& entry) {
        const auto& [said, heard] = entry.second;
        return now - heard <= kPeerPatience && (said.can_host || said.standing == Standing::with_host);
    });
}

bool Election::has_heirs() const {
    return std::ranges::any_of(succession_.heirs, [this](const wire::Heir& heir) { return heir.key != reign_.host; });
}

void Election::bequeath(wire::Legacy& legacy) const {
    legacy.succession = succession_;
    legacy.succession.reign = next_reign();
    for (const wire::Reign& reign : buried_) legacy.gone.push_back(reign.host);
    std::erase(legacy.gone, succession_.own);
}

void Election::crown(std::uint16_t port, Time now) {
    move_to(next_reign(), {"127.0.0.1", port}, now);
}

}  // namespace piggyback::client
