#include "piggyback/client/visit.hpp"

#include <algorithm>
#include <utility>

#include "election.hpp"
#include "piggyback/client/detail/shared_draft.hpp"
#include "piggyback/sim/detail/split_run.hpp"
#include "recording_copy.hpp"

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;
using Standing = Election::Standing;

/// Longer than a seat is held, since a server that slept holds it from when it wakes.
constexpr Time kPatience = 90s;
/// How long to wait for a successor, when the host is known to be gone.
constexpr Time kSuccessorPatience = 5s;
/// With no successor known, only a guest that answers could tell of a new host.
constexpr Time kAnswerPatience = 500ms;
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
                                                             "unknown_host", "busy", "password_tries", "replaced"});
}

}  // namespace

Visit::Visit(Network& network, Options options, std::unique_ptr<Hosting> hosting)
    : network_(network),
      options_(std::move(options)),
      beacon_(network.beacon()),
      election_(std::make_unique<Election>(network, *beacon_, options_.address, options_.impairment)),
      hosting_(std::move(hosting)),
      redialer_(std::make_unique<Redialer>(network, options_.impairment)) {
    options_.login.beacon = options_.can_host ? beacon_->port() : 0;
    options_.login.host_key = hosting_ ? hosting_->host_key() : 0;
    if (hosting_) election_->note_own_addresses(*hosting_);
    connection_ = network_.join(options_.address, options_.login, options_.impairment);
}

Visit::~Visit() = default;

const wire::Address& Visit::address() const {
    return election_->host().address;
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

Isolation isolation_of(const Visit& visit) {
    return visit.client_.ending() ? Isolation::none : visit.election_->isolation(visit.last_frame_);
}

void Visit::frame(Time now) {
    const Time gap = now - std::exchange(last_frame_, now);
    const bool was_suspended = network_.poll_suspended();
    if ((gap > kShortestSleep || was_suspended) && client_.has_joined()) {
        // What this process heard before it was suspended is stale, and the waiting starts again.
        lost_at_ += gap;
        election_->wake(now);
    }
    if (connection_) {
        for (const News& news : connection_->take_news()) take(news, now);
    }
    if (!client_.ending()) recover(now);
    client_.recording_->hold_split_runs(hosting_ && election_->has_woken_lately(sim::kDoubtAfterSleep, now));
    client_.frame(now);
    flush();
}

void Visit::take(const News& news, Time now) {
    if (on_news) on_news(news);
    if (const auto* bye = std::get_if<wire::Bye>(&news.content)) return lose(bye->reason, now);
    if (const auto* succession = std::get_if<wire::Succession>(&news.content)) {
        if (succession->party_state()) password() = succession->party_state()->settings.password;
        return election_->learn(*succession, now);
    }
    client_.handle(news);
    if (const auto* welcome = std::get_if<wire::LoginResponse>(&news.content)) pass_ = welcome->pass;
}

void Visit::lose(const wire::Reason& reason, Time now) {
    if (!client_.is_native() || !may_mend(reason)) return end(reason);
    connection_.reset();
    client_.suspend();
    loss_ = reason;
    lost_at_ = now;
    election_->lose_host(client_.link().round_trip, now);
    note_failure(reason, now);
}

/// A refusal only saves time. Windows sends none, so nothing may depend on one.
void Visit::note_failure(const wire::Reason& reason, Time now) {
    if (!proves_absence(reason)) return;
    if (election_->is_hosted()) loss_ = {"host_left", "The host ended the party"};
    election_->note_host_gone(now);
}

void Visit::recover(Time now) {
    const bool can_host = options_.can_host && client_.can_hand_over();
    election_->talk(can_host, now);
    take_outcomes(now);
    if (client_.ending()) return;
    if (can_host && election_->is_chosen(now, insists_)) succeed(now);
    dial(now);
    // For as long as a host answers, someone may yet open its firewall.
    if (election_->isolation(now) == Isolation::host_firewall) lost_at_ = now;
    if (!loss_) return;
    const bool has_no_candidate = election_->is_hosted() && election_->standing() == Standing::host_gone &&
                                  election_->is_alone(now) && !(can_host && election_->is_successor());
    const Time successor_patience = election_->has_successors() ? kSuccessorPatience : kAnswerPatience;
    if (now - lost_at_ > kPatience || (has_no_candidate && now - election_->since() > successor_patience))
        end(wire::Reason(*loss_));
}

void Visit::take_outcomes(Time now) {
    while (std::optional<Redialer::Outcome> outcome = redialer_->poll(now)) {
        const bool is_same_host = outcome->destination.epoch == election_->host().epoch;
        if (const auto* bye = std::get_if<wire::Bye>(&outcome->news.front().content)) {
            // What a rival says does not end a party that this game still has, or may yet get back to.
            if (hosting_ || (!is_same_host && election_->standing() != Standing::host_gone)) continue;
            if (!may_mend(bye->reason)) return end(bye->reason);
            if (outcome->destination == election_->host()) note_failure(bye->reason, now);
        } else if (election_->may_move_to(outcome->destination, now)) {
            if (hosting_ && !is_same_host) give_way();
            connection_ = std::move(outcome->connection);
            redialer_->finish();
            election_->arrive(outcome->destination);
            loss_.reset();
            insists_ = false;
            for (const News& news : outcome->news) take(news, now);
            // From its first request on, the connection says goodbye when it is closed.
            client_.request(wire::RosterRequest{});
        }
    }
}

/// A host stops only once its rival has let it in, so that the party is never left with neither.
void Visit::give_way() {
    hosting_->give_way();
    client_.recording_->drop_split_runs();
    client_.suspend();
    connection_.reset();
    hosting_.reset();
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
    election_->become_host(*hosting_, now);
}

void Visit::dial(Time now) {
    for (const Destination& destination : election_->destinations(now)) {
        wire::LoginRequest login = options_.login;
        login.host_key = hosting_ && destination == election_->host() ? hosting_->host_key() : 0;
        login.claim = {.pass = pass_, .party = election_->party()};
        redialer_->dial(destination, std::move(login), now);
    }
}

void Visit::end(const wire::Reason& reason) {
    client_.handle({last_frame_, wire::Bye{reason}});
    connection_.reset();
    redialer_->finish();
}

void Visit::set_keys(const sim::CouchKeys& keys, Time now, const sim::MoreKeys& more_keys) {
    client_.set_keys(keys, now, more_keys);
    flush();
}

void Visit::request(wire::ClientMessage message) {
    client_.request(std::move(message));
    flush();
}

void Visit::edit(const sim::edit::Changes& changes) {
    client_.workshop().edit(changes);
    flush();
}

void Visit::flush() {
    for (Outgoing& outgoing : client_.poll_outgoing()) {
        if (connection_ && !loss_) connection_->send(std::move(outgoing));
    }
}

}  // namespace piggyback::client
