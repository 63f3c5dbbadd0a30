#include "party.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "piggyback/content/detail/older_format.hpp"
#include "piggyback/wire/packets.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::server {
namespace {

using State = Guest::State;

constexpr int kMostWatching = 64;
/// A minute, plus the time that reconnecting takes.
constexpr std::chrono::seconds kSeatHeld{61};

bool sits_at(const Guest& guest, sim::PlayerId id) {
    return id != 0 && std::ranges::count(guest.seats, id) > 0;
}

bool is_watching(const Guest& guest) {
    return guest.is_in_party() && guest.first_player() == 0;
}

sim::PlayerId watcher_id(const Guest& guest) {
    return -1 - guest.key % (1 << 30);
}

std::optional<wire::Reason> name_problem(const std::string& nickname) {
    const auto problem = wire::text_problem(nickname, wire::kNicknameLimit);
    return problem ? std::optional(wire::Reason{"bad_nickname", "The nickname " + *problem}) : std::nullopt;
}

void hang_up(Guest& guest, const std::optional<wire::Reason>& reason, Dispatcher& dispatcher) {
    guest.reader = {};
    if (!reason || guest.is_over()) return;
    // Connections that never joined are not logged, so that a flood of them cannot flood the log.
    if (guest.is_in_party()) spdlog::info("connection {} ended: {}", guest.id, reason->text);
    dispatcher.send(guest, wire::Bye{*reason});
}

}  // namespace

Party::Party(Config config, const wire::HandoverSnapshot* handover, Guests& guests, Dispatcher& dispatcher)
    : config_(std::move(config)),
      guests_(guests),
      dispatcher_(dispatcher),
      instance_(static_cast<std::uint32_t>(config_.random())),
      field_(config_),
      seating_(field_, guests, dispatcher),
      director_(config_, field_, seating_, guests, dispatcher),
      handover_(config_, field_, guests, dispatcher) {
    if (handover == nullptr) {
        director_.start(config_);
        return;
    }
    spdlog::info("hosting the party from here on");
    director_.inherit(*handover, handover_.inherit(*handover));
    seating_.inherit(handover->succession.party_state().value());
}

void Party::admit(Guest& guest, const wire::LoginRequest& login, wire::Time now) {
    guest.host = login.host_key != 0 && login.host_key == config_.host_key;
    Guest* earlier = login.claim ? Admission::claimed_by(*login.claim, guests_) : nullptr;
    if (const auto problem = login_problem(guest, login, earlier, now)) return dismiss(guest, problem);
    if (earlier != nullptr) {
        spdlog::info("{} is back", earlier->nickname);
        static_cast<Membership&>(guest) = std::exchange(static_cast<Membership&>(*earlier), {});
        dismiss(*earlier, wire::Reason{"replaced", "Your seat was claimed by another connection"});
    } else {
        guest.key = handover_.next_key();
        guest.nickname = login.nickname;
        if (!login.spectate) seating_.seat(guest, 0, login.nickname);
    }
    guest.last_heard = now;
    roster_changed_ = true;
    schedule_.note_news();
    if (!login.native) return welcome_plain(guest);
    guest.state = State::native;
    guest.slots = std::clamp(login.slots, sim::kCouchSlots, sim::kSlots);
    guest.rules = std::max(login.rules, 1);
    guest.token = config_.random();
    guest.address.port = login.beacon;
    guest.attempt = login.claim ? login.claim->attempt : 0;
    // A machine keeps the same pass across hand-overs, so that any of its earlier hosts can recognise it.
    const wire::Token pass = login.claim ? login.claim->pass : config_.random();
    guest.pass_hash = Admission::hash_of(pass);
    if (guest.host) handover_.note_host(guest);
    dispatcher_.send(guest, wire::LoginResponse{guest.seats[0], wire::kNativeVersion, guest.token, pass});
    // At once, since a host that stopped before the next step would leave a newcomer with nobody to ask.
    if (!login.claim) handover_.tell(guest, seating_);
}

void Party::welcome_plain(Guest& guest) {
    guest.state = State::plain;
    dispatcher_.send(guest, wire::LoginResponse{guest.seats[0]});
    for (const sim::Player& player : field_.characters()) {
        if (!sits_at(guest, player.id)) dispatcher_.send(guest, wire::StateLong{seating_.plain_state(player.id)});
    }
    if (field_.find(guest.seats[0]) != nullptr)
        dispatcher_.send(guest, wire::StateLong{seating_.plain_state(guest.seats[0])});
}

std::optional<wire::Reason> Party::login_problem(const Guest& guest, const wire::LoginRequest& login,
                                                 const Guest* earlier, wire::Time now) {
    if (auto problem = wire::version_problem(login.native.value_or(wire::kNativeVersion), wire::kNativeVersion)) {
        return problem;
    }
    if (login.native && std::max(login.rules, 1) < content::oldest_rules_for(*field_.level())) {
        return wire::Reason{"update_game", "The party is playing something new. Update your game to join"};
    }
    if (login.claim && !handover_.is_meant(*login.claim))
        return wire::Reason{"other_party", "Another party is here now"};
    if (login.claim && earlier != nullptr) {
        if (login.claim->attempt > earlier->attempt) return std::nullopt;
        return wire::Reason{"replaced", "A later connection has your seat"};
    }
    if (auto problem =
            admission_.password_problem(guest.host ? "" : config_.password, login.password, guest.address.host, now)) {
        return problem;
    }
    return seat_problem(login.nickname, login.spectate);
}

std::optional<wire::Reason> Party::seat_problem(const std::string& nickname, bool watching_only) const {
    if (auto problem = name_problem(nickname)) return problem;
    if (watching_only ? watching() >= kMostWatching : seating_.count() >= config_.max_players) {
        return wire::Reason{"full", "The party is full"};
    }
    return std::nullopt;
}

void Party::dismiss(Guest& guest, const std::optional<wire::Reason>& reason) {
    if (guest.state == State::finished) return;
    roster_changed_ = roster_changed_ || guest.is_in_party();
    hang_up(guest, reason, dispatcher_);
    guest.state = State::finished;
    for (int slot = 0; slot < sim::kSlots; ++slot) seating_.unseat(guest, slot);
    if (std::ranges::none_of(guests_, [](const auto& entry) { return entry.second.is_in_party(); }))
        seating_.send_bots_home();
}

void Party::lose(Guest& guest, const std::optional<wire::Reason>& reason) {
    if (!guest.is_native()) return dismiss(guest, reason);
    hang_up(guest, reason, dispatcher_);
    guest.state = State::away;
    if (guest.silence == Guest::Silence::none) guest.silence = Guest::Silence::dropped_out;
    roster_changed_ = true;
}

void Party::watch(Guest& guest, wire::Time now) {
    using Silence = Guest::Silence;
    const wire::Time silent = now - guest.last_heard;
    if (guest.is_native()) {
        Silence silence = silent >= wire::kSilenceLimit  ? Silence::missed
                          : silent >= wire::kDropOutTime ? Silence::dropped_out
                                                         : Silence::none;
        // With its connection over, it can only grow more silent.
        const bool is_shorter = silence == Silence::none || guest.silence == Silence::missed;
        if (guest.state == State::away && is_shorter) silence = guest.silence;
        roster_changed_ = std::exchange(guest.silence, silence) != silence || roster_changed_;
    }
    if (guest.state == State::away) {
        if (silent >= wire::kDropOutTime + kSeatHeld) dismiss(guest, std::nullopt);
    } else if (silent >= wire::kSilenceLimit && guest.state != State::finished) {
        lose(guest, guest.is_in_party() ? wire::Reason{"timed_out", "The host heard nothing from you for 5 seconds"}
                                        : wire::Reason{"timed_out", "You did not log in within 5 seconds"});
    }
}

void Party::change_seat(Guest& guest, const wire::SeatRequest& request) {
    if (!request.nickname) {
        seating_.unseat(guest, request.slot);
    } else if (seating_.is_taken(guest, request.slot)) {
        return;
    } else if (const auto problem = seat_problem(*request.nickname, false)) {
        dispatcher_.send(guest, wire::Refusal{*problem});
    } else {
        seating_.seat(guest, request.slot, *request.nickname);
    }
}

void Party::change_profile(Guest& guest, const wire::Profile& profile) {
    if (!seating_.is_taken(guest, profile.slot)) return;
    if (const auto problem = name_problem(profile.nickname)) return dispatcher_.send(guest, wire::Refusal{*problem});
    seating_.change_profile(guest, profile);
}

void Party::sit_out(Guest& guest, const wire::SitOut& request) {
    if (!seating_.is_taken(guest, request.slot)) return;
    seating_.sit_out(guest.seats.at(request.slot), request.sits_out);
    roster_changed_ = true;
}

void Party::relay(Guest& guest, wire::Signal signal, wire::Time now) {
    using Kind = wire::Signal::Kind;
    if (!sits_at(guest, signal.from)) signal.from = guest.first_player();
    SlotRates& rates = guest.rates.at(std::ranges::find(guest.seats, signal.from) - guest.seats.begin());
    if (signal.kind == Kind::chat) {
        if (!rates.chat.allows(now)) {
            dispatcher_.send(guest, wire::Refusal{{"too_fast", "You are chatting too fast"}});
            return;
        }
        if (const auto problem = wire::text_problem(signal.text, wire::kChatLimit)) {
            dispatcher_.send(guest, wire::Refusal{{"bad_text", "The message " + *problem}});
            return;
        }
    } else if (!(signal.kind == Kind::countdown ? countdown_rate_ : rates.gesture).allows(now)) {
        return;
    }
    signal.nickname = signal.from == 0 ? guest.nickname : seating_.nickname(signal.from);
    dispatcher_.send_to_all(guests_, State::native, signal);
}

void Party::change_bot(Guest& guest, const wire::BotRequest& request) {
    if (config_.host_key != 0 && !require_host(guest)) return;
    if (!seating_.change_bot(request)) dispatcher_.send(guest, wire::Refusal{{"no_room", "Sixteen is the most"}});
}

void Party::kick(Guest& guest, sim::PlayerId id) {
    if (!require_host(guest)) return;
    for (auto& [connection, other] : guests_) {
        const bool meant = other.is_in_party() && (sits_at(other, id) || watcher_id(other) == id);
        if (meant && !other.host) dismiss(other, wire::Reason{"kicked", "The host asked you to leave"});
    }
}

void Party::change_settings(Guest& guest, const wire::PartySettings& settings) {
    if (!require_host(guest)) return;
    if (const auto problem = wire::text_problem(settings.name, wire::kPartyNameLimit)) {
        dispatcher_.send(guest, wire::Refusal{{"bad_text", "The party's name " + *problem}});
        return;
    }
    config_.name = settings.name;
    config_.password = settings.password;
    roster_changed_ = true;
}

bool Party::require_host(Guest& guest) {
    if (!guest.host) dispatcher_.send(guest, wire::Refusal{{"not_host", "Only the host can do that"}});
    return guest.host;
}

int Party::watching() const {
    return static_cast<int>(
        std::ranges::count_if(guests_, [](const auto& entry) { return is_watching(entry.second); }));
}

void Party::step() {
    director_.update();
    sim::Inputs inputs{};
    for (auto& [id, guest] : guests_) {
        const std::int64_t applied = guest.keys.applied();
        const sim::SlotKeys keys = guest.keys.take(world().step + 1);
        for (int slot = 0; slot < sim::kSlots; ++slot) inputs[guest.seats[slot]] = keys[slot];
        if (guest.keys.applied() != applied) schedule_.note_news();
    }
    seating_.update(inputs);
    if (seating_.take_change()) {
        roster_changed_ = true;
        schedule_.note_news();
    }
    field_.step(inputs);
    if (std::exchange(roster_changed_, false)) broadcast_roster();
    if (schedule_.is_due(world(), field_.level()->rules, field_.scene())) broadcast_snapshot();
    if (world().step % (wire::kPlainPeriod / sim::kStepTime) == 0) broadcast_plain_state();
}

void Party::wake() {
    if (config_.host_key == 0) return;
    field_.reports().wake();
    for (auto& [id, guest] : guests_) {
        // Games on this machine may have slept with it.
        if (guest.state == State::native && !guest.address.is_loopback())
            lose(guest, wire::Reason{"lost", "The host was asleep"});
    }
    sim::Inputs no_keys{};
    seating_.update(no_keys);
}

void Party::stop() {
    for (auto& [id, guest] : guests_) dismiss(guest, wire::Reason{"host_left", "The host ended the party"});
    field_.reports().release();
}

wire::Advert Party::advert(wire::Time asked) const {
    wire::Advert advert{
        .instance = instance_,
        .name = config_.name,
        .mode = std::string(field_.mode().listed_as.empty() ? field_.mode().name : field_.mode().listed_as),
        .players = seating_.count(),
        .max_players = config_.max_players,
        .locked = !config_.password.empty(),
        .asked = asked};
    handover_.add_to(advert);
    return advert;
}

wire::Roster Party::roster() const {
    wire::Roster roster{.party = config_.name,
                        .locked = !config_.password.empty(),
                        .members = seating_.bot_members(),
                        .twin = seating_.twin(),
                        .bench = field_.bench()};
    for (const auto& [connection, guest] : guests_) {
        const bool away = guest.silence != Guest::Silence::none;
        if (is_watching(guest)) {
            roster.watchers.push_back({watcher_id(guest), guest.nickname, guest.ping_ms, guest.host, away});
            roster.watchers.back().rules = guest.older_rules();
        }
        for (const sim::PlayerId id : guest.seats) {
            if (id != 0) roster.members.push_back(seating_.member(guest, id));
        }
    }
    std::ranges::sort(roster.members, {}, &wire::Member::id);
    return roster;
}

void Party::send_roster(Guest& guest) {
    wire::Roster own = roster();
    sim::split_slots(guest.seats, own.seats, own.more_seats);
    // An older game would take them for people.
    if (guest.older_rules() != 0)
        std::erase_if(own.members, [](const wire::Member& member) { return member.skill > 0; });
    if (guest.slots > sim::kCouchSlots) own.slots = guest.slots;
    dispatcher_.send(guest, own);
}

void Party::broadcast_roster() {
    for (auto& [id, guest] : guests_) {
        if (guest.state != State::native) continue;
        send_roster(guest);
        handover_.tell(guest, seating_);
    }
}

void Party::broadcast_plain_state() {
    wire::Bytes frame;
    for (auto& [id, guest] : guests_) {
        if (guest.state != State::plain) continue;
        if (frame.empty()) {
            wire::StateShort state;
            for (const sim::Player& player : field_.characters())
                state.players.push_back(seating_.plain_state(player.id));
            frame = wire::encode_from_server(state);
        }
        dispatcher_.send_snapshot(guest, frame);
    }
}

void Party::broadcast_snapshot() {
    const wire::Bytes packed = wire::pack_world(world(), schedule_.key_ages(world()), field_.scene(), field_.mark());
    schedule_.note_sent(packed.size());
    for (auto& [id, guest] : guests_) {
        if (guest.state != State::native) continue;
        wire::Bytes packet = wire::pack_snapshot(guest.token, guest.udp_serial, guest.keys.applied(), packed);
        if (guest.udp && packet.size() <= wire::kDatagramLimit) {
            ++guest.udp_serial;
            dispatcher_.send_datagram(*guest.udp, std::move(packet));
        } else {
            dispatcher_.send_snapshot(guest, wire::encode_from_server(wire::Tunnelled{std::move(packet)}));
        }
    }
}

}  // namespace piggyback::server
