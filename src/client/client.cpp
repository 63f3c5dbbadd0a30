#include "piggyback/client/client.hpp"

#include <algorithm>
#include <utility>

#include "native_play.hpp"
#include "own_ballot.hpp"
#include "piggyback/client/detail/shared_draft.hpp"
#include "piggyback/wire/detail/seats.hpp"
#include "plain_play.hpp"
#include "recording_copy.hpp"

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr Time kPoorRoundTrip = 150ms;
constexpr double kPoorLoss = 0.08;
constexpr Time kPoorSilence = 700ms;

/// A lone player's second character is not a person, so its coming and going is not announced. Nor is a
/// change of name, where the server allows one.
bool is_person_in(const wire::Member& member, const wire::Roster& roster) {
    const auto is_same = [&](const wire::Member& other) {
        return other.id == member.id && (other.nickname == member.nickname || wire::has_profiles(roster));
    };
    return !roster.is_twin(member.id) && std::ranges::any_of(roster.members, is_same);
}

}  // namespace

Client::Client(sim::Level playground)
    : playground_(std::move(playground)),
      recording_(std::make_unique<RecordingCopy>()),
      ballot_(std::make_unique<OwnBallot>()),
      workshop_(std::make_unique<SharedDraft>()) {}

Client::~Client() = default;

void Client::handle(const News& news) {
    if (!std::holds_alternative<LinkReport>(news.content)) last_news_ = news.arrived;
    if (const auto* welcome = std::get_if<wire::LoginResponse>(&news.content)) {
        on_welcome(*welcome);
    } else if (const auto* roster = std::get_if<wire::Roster>(&news.content)) {
        on_roster(*roster);
    } else if (const auto* state = std::get_if<wire::StateShort>(&news.content)) {
        on_plain_state(*state);
    } else if (const auto* status = std::get_if<wire::Status>(&news.content)) {
        status_ = *status;
        for (const wire::Ballot& again : ballot_->hear(*status)) request(again);
    } else if (const auto* standings = std::get_if<wire::Standings>(&news.content)) {
        standings_ = *standings;
    } else if (const auto* report = std::get_if<LinkReport>(&news.content)) {
        link_ = *report;
    } else if (const auto* bye = std::get_if<wire::Bye>(&news.content)) {
        ending_ = bye->reason;
    } else if (const auto* change = std::get_if<wire::StateLong>(&news.content)) {
        on_plain_change(change->player);
    }
    const auto pass_on = [this](const auto& content) {
        if constexpr (std::is_constructible_v<Happening, decltype(content)>) happenings_.emplace_back(content);
    };
    std::visit(pass_on, news.content);
    if (play_) play_->handle(news);
    recording_->handle(news, wire::seats_of(roster_));
    workshop_->handle(news);
}

void Client::on_welcome(const wire::LoginResponse& response) {
    native_ = response.native.has_value();
    // The server sends a status only when it differs from the default one.
    status_ = {};
    roster_.slots = 0;
    ballot_->reconnect();
    showing_.download.reset();
    if (native_) {
        roster_.seats[0] = std::clamp(response.id, 0, sim::kMaxPlayers);
        play_ = std::make_unique<NativePlay>(playground_, roster_.seats[0]);
    } else {
        roster_.seats[0] = response.id;
        play_ = std::make_unique<PlainPlay>();
    }
}

void Client::on_roster(const wire::Roster& roster) {
    if (std::exchange(settled_in_, true)) {
        for (const wire::Member& member : roster_.members) {
            if (is_person_in(member, roster_) && !is_person_in(member, roster))
                happenings_.emplace_back(Departure{member});
        }
        for (const wire::Member& member : roster.members) {
            if (is_person_in(member, roster) && !is_person_in(member, roster_))
                happenings_.emplace_back(Arrival{member});
        }
    }
    roster_ = roster;
}

/// Each plain snapshot lists everyone, so it is a roster too.
void Client::on_plain_state(const wire::StateShort& state) {
    wire::Roster roster{.seats = roster_.seats};
    for (const wire::PlainState& player : state.players) {
        if (!player.leaving) roster.members.push_back({player.id, player.nickname});
    }
    on_roster(roster);
}

void Client::on_plain_change(const wire::PlainState& player) {
    if (!player.leaving || !settled_in_) return;
    wire::Roster roster = roster_;
    std::erase_if(roster.members, [&](const wire::Member& member) { return member.id == player.id; });
    on_roster(roster);
}

void Client::set_keys(const sim::CouchKeys& keys, Time now, const sim::MoreKeys& more_keys) {
    // An older server would refuse a packet with more slots than it has.
    if (play_)
        play_->set_keys(sim::join_slots(keys, wire::has_profiles(roster_) ? more_keys : sim::MoreKeys{}), now,
                        outgoing_);
}

void Client::request(wire::ClientMessage message) {
    ballot_->note(message);
    if (native_) outgoing_.emplace_back(std::move(message));
}

void Client::frame(Time now) {
    workshop_->update(now);
    if (!play_) return;
    View view = play_->frame(now, outgoing_);
    if (native_ && play_->confirmed_world() == nullptr) {
        showing_.download = play_->showing().download;
        return;
    }
    view_ = std::move(view);
    showing_ = play_->showing();
    std::erase_if(view_.bodies, [this](const Character& body) { return member(body.id) == nullptr; });
}

void Client::suspend() {
    play_.reset();
    outgoing_.clear();
    status_.vote.reset();
    for (Character& body : view_.bodies) body.walking = false;
}

bool Client::can_hand_over() const {
    return recording_->has_world();
}

wire::HandoverSnapshot Client::handover_snapshot() const {
    wire::HandoverSnapshot handover = recording_->handover_snapshot();
    handover.paused = status_.hold == wire::Hold::pause || status_.hold == wire::Hold::hint;
    handover.vote = ballot_->vote();
    handover.standings = standings_;
    workshop_->hand_over(handover);
    return handover;
}

const wire::Member* Client::member(sim::PlayerId id) const {
    const auto found = std::ranges::find(roster_.members, id, &wire::Member::id);
    return found == roster_.members.end() ? nullptr : &*found;
}

std::vector<Outgoing> Client::poll_outgoing() {
    for (wire::ClientMessage& message : workshop_->poll_outgoing()) request(std::move(message));
    return std::exchange(outgoing_, {});
}

std::vector<Happening> Client::poll_happenings() {
    return std::exchange(happenings_, {});
}

std::vector<content::Played> Client::poll_played(bool leaving) {
    if (leaving) {
        recording_->close();
        recording_->hold_split_runs(false);
    }
    return recording_->poll_played();
}

Tuning Client::tuning() const {
    return play_ ? play_->tuning() : Tuning{};
}

bool Client::is_link_poor(Time now) const {
    return link_.round_trip > kPoorRoundTrip || link_.loss > kPoorLoss || now - last_news_ > kPoorSilence;
}

const sim::World* Client::confirmed_world() const {
    return play_ ? play_->confirmed_world() : nullptr;
}

const sim::World* Client::predicted_world() const {
    return play_ ? play_->predicted_world() : nullptr;
}

}  // namespace piggyback::client
