#include "party.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "piggyback/wire/packets.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::server {
namespace {

using Stage = Guest::Stage;

constexpr int kMostWatching = 64;

bool sits_at(const Guest& guest, sim::PlayerId id) {
    return id != 0 && std::ranges::count(guest.seats, id) > 0;
}

bool is_watching(const Guest& guest) {
    return guest.is_in_party() && guest.seats == wire::Seats{};
}

sim::PlayerId watcher_id(const Guest& guest) {
    return -1 - static_cast<sim::PlayerId>(guest.id % (1U << 30));
}

}  // namespace

Party::Party(Config config, Guests& guests, Post& post)
    : config_(std::move(config)),
      guests_(guests),
      post_(post),
      instance_(static_cast<std::uint32_t>(config_.random())),
      field_(config_),
      seating_(field_, guests, post),
      director_(config_, field_, guests, post) {}

void Party::admit(Guest& guest, const wire::LoginRequest& login) {
    guest.host = login.host_key != 0 && login.host_key == config_.host_key;
    if (const auto problem = login_problem(login, guest.host)) {
        dismiss(guest, problem);
        return;
    }
    guest.nickname = login.nickname;
    if (!login.spectate) seating_.seat(guest, 0, login.nickname);
    roster_changed_ = true;
    schedule_.note_news();
    if (login.native) {
        guest.stage = Stage::native;
        guest.token = config_.random();
        post_.send(guest, wire::LoginResponse{guest.seats[0], wire::kNativeVersion, guest.token});
        return;
    }
    guest.stage = Stage::plain;
    post_.send(guest, wire::LoginResponse{guest.seats[0]});
    for (const sim::Player& player : world().players) {
        if (!sits_at(guest, player.id)) post_.send(guest, wire::StateLong{seating_.plain_state(player.id)});
    }
    if (world().find(guest.seats[0]) != nullptr)
        post_.send(guest, wire::StateLong{seating_.plain_state(guest.seats[0])});
}

std::optional<wire::Reason> Party::login_problem(const wire::LoginRequest& login, bool host) const {
    if (auto problem = wire::version_problem(login.native.value_or(wire::kNativeVersion), wire::kNativeVersion)) {
        return problem;
    }
    if (!host && !config_.password.empty() && login.password != config_.password) {
        return login.password.empty() ? wire::Reason{"password_needed", "This party needs a password"}
                                      : wire::Reason{"password_wrong", "That is the wrong password"};
    }
    return seat_problem(login.nickname, login.spectate);
}

std::optional<wire::Reason> Party::seat_problem(const std::string& nickname, bool watching_only) const {
    if (const auto problem = wire::text_problem(nickname, wire::kNicknameLimit)) {
        return wire::Reason{"bad_nickname", "The nickname " + *problem};
    }
    if (watching_only ? watching() >= kMostWatching : seating_.count() >= config_.max_players) {
        return wire::Reason{"full", "The party is full"};
    }
    return std::nullopt;
}

void Party::dismiss(Guest& guest, const std::optional<wire::Reason>& reason) {
    if (guest.stage == Stage::finished) return;
    roster_changed_ = roster_changed_ || guest.is_in_party();
    guest.stage = Stage::finished;
    guest.reader = {};
    if (reason) {
        spdlog::info("connection {} ended: {}", guest.id, reason->text);
        post_.send(guest, wire::Bye{*reason});
    }
    for (int slot = 0; slot < sim::kCouchSlots; ++slot) seating_.unseat(guest, slot);
}

void Party::change_seat(Guest& guest, const wire::SeatRequest& request) {
    if (!request.nickname) {
        seating_.unseat(guest, request.slot);
    } else if (seating_.is_taken(guest, request.slot)) {
        return;
    } else if (const auto problem = seat_problem(*request.nickname, false)) {
        post_.send(guest, wire::Refusal{*problem});
    } else {
        seating_.seat(guest, request.slot, *request.nickname);
    }
}

void Party::relay(Guest& guest, wire::Signal signal, wire::Time now) {
    using Kind = wire::Signal::Kind;
    if (signal.kind == Kind::chat) {
        if (!guest.chat_rate.allows(now)) {
            post_.send(guest, wire::Refusal{{"too_fast", "You are chatting too fast"}});
            return;
        }
        if (const auto problem = wire::text_problem(signal.text, wire::kChatLimit)) {
            post_.send(guest, wire::Refusal{{"bad_text", "The message " + *problem}});
            return;
        }
    } else if (!(signal.kind == Kind::countdown ? countdown_rate_ : guest.gesture_rate).allows(now)) {
        return;
    }
    if (!sits_at(guest, signal.from)) signal.from = guest.seats[0];
    signal.nickname = signal.from == 0 ? guest.nickname : seating_.nickname(signal.from);
    post_.send_to_all(guests_, Stage::native, signal);
}

void Party::kick(Guest& guest, sim::PlayerId id) {
    if (!require_host(guest)) return;
    for (auto& [connection, other] : guests_) {
        const bool meant = sits_at(other, id) || watcher_id(other) == id;
        if (meant && !other.host) dismiss(other, wire::Reason{"kicked", "The host asked you to leave"});
    }
}

void Party::change_settings(Guest& guest, const wire::PartySettings& settings) {
    if (!require_host(guest)) return;
    if (const auto problem = wire::text_problem(settings.name, wire::kPartyNameLimit)) {
        post_.send(guest, wire::Refusal{{"bad_text", "The party's name " + *problem}});
        return;
    }
    config_.name = settings.name;
    config_.password = settings.password;
    roster_changed_ = true;
}

bool Party::require_host(Guest& guest) {
    if (!guest.host) post_.send(guest, wire::Refusal{{"not_host", "Only the host can do that"}});
    return guest.host;
}

int Party::watching() const {
    return static_cast<int>(
        std::ranges::count_if(guests_, [](const auto& entry) { return is_watching(entry.second); }));
}

void Party::step() {
    director_.update();
    seating_.update();
    if (seating_.take_change()) {
        roster_changed_ = true;
        schedule_.note_news();
    }
    sim::Inputs inputs{};
    for (auto& [id, guest] : guests_) {
        const std::int64_t applied = guest.keys.applied();
        const sim::CouchKeys keys = guest.keys.take(world().step + 1);
        for (int slot = 0; slot < sim::kCouchSlots; ++slot) inputs[guest.seats[slot]] = keys[slot];
        if (guest.keys.applied() != applied) schedule_.note_news();
    }
    field_.step(inputs);
    if (std::exchange(roster_changed_, false)) broadcast_roster();
    if (schedule_.is_due(world(), field_.scene())) broadcast_snapshot();
    if (world().step % (wire::kPlainPeriod / sim::kStepTime) == 0) broadcast_plain_state();
}

wire::Advert Party::advert(wire::Time asked) const {
    return {.instance = instance_,
            .name = config_.name,
            .mode = field_.is_dash() ? "dash"
                    : field_.level() ? "campaign"
                                     : "playground",
            .players = seating_.count(),
            .max_players = config_.max_players,
            .locked = !config_.password.empty(),
            .asked = asked};
}

wire::Roster Party::roster() const {
    wire::Roster roster{.party = config_.name, .locked = !config_.password.empty(), .twin = seating_.twin()};
    for (const auto& [connection, guest] : guests_) {
        if (is_watching(guest))
            roster.watchers.push_back({watcher_id(guest), guest.nickname, guest.ping_ms, guest.host});
        for (const sim::PlayerId id : guest.seats) {
            if (id != 0)
                roster.members.push_back(
                    {id, seating_.nickname(id), guest.ping_ms, guest.host && id == guest.seats[0]});
        }
    }
    std::ranges::sort(roster.members, {}, &wire::Member::id);
    return roster;
}

void Party::send_roster(Guest& guest) {
    wire::Roster own = roster();
    own.seats = guest.seats;
    post_.send(guest, own);
}

void Party::broadcast_roster() {
    for (auto& [id, guest] : guests_) {
        if (guest.stage == Stage::native) send_roster(guest);
    }
}

void Party::broadcast_plain_state() {
    wire::Bytes frame;
    for (auto& [id, guest] : guests_) {
        if (guest.stage != Stage::plain) continue;
        if (frame.empty()) {
            wire::StateShort state;
            for (const sim::Player& player : world().players) state.players.push_back(seating_.plain_state(player.id));
            frame = wire::encode_from_server(state);
        }
        post_.send_snapshot(guest, frame);
    }
}

void Party::broadcast_snapshot() {
    const wire::Bytes packed = wire::pack_world(world(), schedule_.key_ages(world()), field_.scene(), field_.mark());
    for (auto& [id, guest] : guests_) {
        if (guest.stage != Stage::native) continue;
        wire::Bytes packet = wire::pack_snapshot(guest.token, guest.udp_serial, guest.keys.applied(), packed);
        if (guest.udp && packet.size() <= wire::kDatagramLimit) {
            ++guest.udp_serial;
            post_.send_datagram(*guest.udp, std::move(packet));
        } else {
            post_.send_snapshot(guest, wire::encode_from_server(wire::Tunnelled{std::move(packet)}));
        }
    }
}

}  // namespace piggyback::server
