#include "piggyback/client/visit.hpp"

#include <algorithm>
#include <utility>

#include "election.hpp"

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;
using Standing = Election::Standing;

/// TCP would try again only after a second, and then two. A new attempt finds a link that has come back sooner.
constexpr Time kAttemptPatience = 500ms;
/// Longer than a seat is held, since a server that slept holds it from when it wakes.
constexpr Time kPatience = 90s;
/// How long to wait for a successor, when the host is known to be gone.
constexpr Time kSuccessorPatience = 5s;
constexpr Time kWaitBeforeOffer = 2s;
/// A longer gap between frames is sleep, and not time spent trying.
constexpr Time kShortestSleep = 1s;

bool is_one_of(const std::string& code, std::initializer_list<std::string_view> codes) {
    return std::ranges::count(codes, code) > 0;
}

/// The server's machine answers, and the server is not there.
bool proves_absence(const wire::Reason& reason) {
    return is_one_of(reason.code, {"host_left", "refused", "other_party"});
}

bool may_mend(const wire::Reason& reason) {
    return proves_absence(reason) || is_one_of(reason.code, {"lost", "timed_out", "no_answer", "unreachable",
                                                             "unknown_host", "busy", "password_tries"});
}

}  // namespace

Visit::Visit(Network& network, Options options, std::unique_ptr<Hosting> hosting)
    : network_(network),
      options_(std::move(options)),
      beacon_(network.beacon()),
      election_(std::make_unique<Election>(*beacon_, options_.address)),
      hosting_(std::move(hosting)) {
    options_.login.beacon = options_.can_host ? beacon_->port() : 0;
    options_.login.host_key = hosting_ ? hosting_->host_key() : 0;
    connection_ = network_.join(options_.address, options_.login, options_.impairment);
}

Visit::~Visit() = default;

const wire::Address& Visit::address() const {
    return election_->address();
}

bool Visit::has_successors() const {
    return election_->has_successors();
}

Visit::Gap Visit::gap() const {
    if (!loss_ || client_.ending()) return Gap::none;
    if (!election_->is_hosted()) return election_->standing() == Standing::host_gone ? Gap::server : Gap::link;
    return election_->standing() == Standing::host_gone || loss_->code == "host_left" ? Gap::host : Gap::link;
}

bool Visit::may_take_over(Time now) const {
    return gap() == Gap::link && now - lost_at_ > kWaitBeforeOffer && election_->is_successor() &&
           client_.can_hand_over() && election_->is_alone(now);
}

void Visit::frame(Time now) {
    if (const Time slept = now - std::exchange(last_frame_, now); slept > kShortestSleep && loss_) {
        // This process was suspended, so what it heard before is stale and the waiting starts again.
        lost_at_ += slept;
        election_->set_standing(Standing::with_host, now);
        election_->set_standing(Standing::lost, now);
    }
    if (connection_) {
        for (const News& news : connection_->take_news()) take(news, now);
    }
    if (!client_.ending()) recover(now);
    client_.frame(now);
    flush();
}

void Visit::take(const News& news, Time now) {
    if (on_news) on_news(news);
    if (const auto* bye = std::get_if<wire::Bye>(&news.content)) return lose(bye->reason, now);
    if (const auto* succession = std::get_if<wire::Succession>(&news.content)) {
        if (succession->party_state()) password() = succession->party_state()->settings.password;
        return election_->learn(*succession);
    }
    client_.handle(news);
    const auto* welcome = std::get_if<wire::LoginResponse>(&news.content);
    if (welcome == nullptr) return;
    pass_ = welcome->pass;
    election_->set_standing(Standing::with_host, now);
    insists_ = false;
    // From its first request on, the connection says goodbye when it is closed.
    if (std::exchange(loss_, std::nullopt)) client_.request(wire::RosterRequest{});
}

void Visit::lose(const wire::Reason& reason, Time now) {
    if (!client_.is_native() || !may_mend(reason)) return end(reason);
    connection_.reset();
    if (!loss_) {
        client_.suspend();
        loss_ = reason;
        lost_at_ = next_attempt_ = now;
    }
    if (proves_absence(reason) && election_->is_hosted()) loss_ = {"host_left", "The host ended the party"};
    election_->set_standing(proves_absence(reason) && !hosting_ ? Standing::host_gone : Standing::lost, now);
}

void Visit::recover(Time now) {
    if (election_->listen(options_.can_host && client_.can_hand_over(), now)) {
        // This game may have been a host that the others took for gone.
        if (!loss_) lose({"lost", "The connection to the party was lost"}, now);
        hosting_.reset();
        next_attempt_ = now;
    }
    if (!loss_) return;
    if (options_.can_host && client_.can_hand_over() && election_->is_chosen(now, insists_)) succeed(now);
    const bool has_no_candidate =
        election_->is_hosted() && election_->standing() == Standing::host_gone && election_->is_alone(now);
    const Time successor_patience = election_->has_successors() ? kSuccessorPatience : kAttemptPatience;
    if (now - lost_at_ > kPatience || (has_no_candidate && now - election_->since() > successor_patience))
        return end(wire::Reason(*loss_));
    if (now >= next_attempt_) dial(now);
}

void Visit::succeed(Time now) {
    wire::HandoverSnapshot handover = client_.handover_snapshot();
    election_->prepare_takeover(handover);
    try {
        hosting_ = network_.succeed(handover);
    } catch (const std::runtime_error&) {
        options_.can_host = false;  // The next successor sees that, and steps in.
        return;
    }
    election_->become_host(hosting_->port(), now);
    next_attempt_ = now;
}

void Visit::dial(Time now) {
    wire::LoginRequest login = options_.login;
    login.host_key = hosting_ ? hosting_->host_key() : 0;
    login.claim = {pass_, ++attempts_, election_->party(), election_->epoch()};
    connection_.reset();
    connection_ = network_.join(address(), login, options_.impairment);
    const Impairment& pretended = options_.impairment;
    next_attempt_ = now + kAttemptPatience + pretended.lag + 2 * pretended.jitter;
}

void Visit::end(const wire::Reason& reason) {
    client_.handle({last_frame_, wire::Bye{reason}});
    connection_.reset();
}

void Visit::set_keys(const sim::CouchKeys& keys, Time now) {
    client_.set_keys(keys, now);
    flush();
}

void Visit::request(wire::ClientMessage message) {
    client_.request(std::move(message));
    flush();
}

void Visit::flush() {
    for (Outgoing& outgoing : client_.poll_outgoing()) {
        if (connection_ && !loss_) connection_->send(std::move(outgoing));
    }
}

}  // namespace piggyback::client
