// Connections, datagrams and time, routed to the party.
#include "piggyback/server/server.hpp"

#include <algorithm>

#include "party.hpp"
#include "piggyback/wire/packets.hpp"

namespace piggyback::server {
namespace {

using State = Guest::State;
using wire::Time;

constexpr std::ptrdiff_t kMostArriving = 128;

class PartyServer final : public Server {
public:
    PartyServer(Config config, const wire::HandoverSnapshot* handover)
        : party_(std::move(config), handover, guests_, dispatcher_) {}

    const sim::World& world() const override { return party_.world(); }
    void handle_level(const LevelFile& file) override { party_.director().take(file); }
    void handle_list(const std::vector<content::SharedLevel>& levels) override { party_.director().take_list(levels); }

    void handle_answer(wire::ConnectionId asker, const wire::ServerMessage& answer) override {
        const auto guest = guests_.find(asker);
        if (guest != guests_.end() && guest->second.state == State::native) dispatcher_.send(guest->second, answer);
    }

    void handle_open(wire::ConnectionId id, const std::string& address, Time now) override {
        skip_sleep(now);
        // The oldest makes room, so that connections which never log in cannot keep out one that does.
        const auto is_arriving = [](const auto& entry) { return entry.second.state == State::arriving; };
        if (std::ranges::count_if(guests_, is_arriving) >= kMostArriving) {
            party_.dismiss(std::ranges::find_if(guests_, is_arriving)->second, wire::busy());
        }
        guests_.emplace(id, Guest{.id = id, .address = {address, 0}, .last_heard = now});
    }

    void handle_stream(wire::ConnectionId id, wire::ByteView bytes, Time now) override {
        skip_sleep(now);
        Guest& guest = guests_.at(id);
        if (guest.is_over()) return;
        if (!guest.byte_rate.allows(now, std::ssize(bytes))) return stop_flood(guest);
        guest.reader.feed(bytes);
        try {
            read_frames(guest, now);
        } catch (const wire::Malformed& error) {
            party_.dismiss(guest, wire::Reason{"malformed", std::string("Bad input: ") + error.what()});
        }
    }

    void handle_closed(wire::ConnectionId id) override {
        Guest& guest = guests_.at(id);
        guest.connected = false;
        party_.lose(guest, std::nullopt);
        guest.outbox.take();
        guest.upload = {};
        if (guest.state == State::finished) guests_.erase(id);
    }

    void handle_datagram(const wire::Sender& from, wire::ByteView bytes, Time now) override {
        if (const auto asked = wire::unpack_query(bytes)) {
            if (advert_rate_.allows(now)) dispatcher_.send_datagram(from, wire::pack_advert(party_.advert(*asked)));
            return;
        }
        const auto packet = wire::unpack_from_client(bytes);
        if (!packet) return;
        skip_sleep(now);
        for (auto& [id, guest] : guests_) {
            if (guest.state == State::native && guest.token == packet->token) on_packet(guest, *packet, &from, now);
        }
    }

    void handle_time(Time now) override {
        skip_sleep(now);
        while (deadline() <= now) party_.step();
        for (auto& [id, guest] : guests_) {
            party_.watch(guest, now);
            drop_if_overflowing(guest);
        }
        std::erase_if(guests_, [](const auto& entry) {
            return !entry.second.connected && entry.second.state == State::finished;
        });
    }

    void handle_superseded() override { party_.give_way(); }
    void handle_stop(Time /*now*/) override { party_.stop(); }

    Time deadline() const override { return guests_.empty() || !start_time_ ? wire::kNever : next_step_time(); }

    std::vector<wire::ConnectionId> poll_ready() override { return dispatcher_.take_ready(); }
    wire::Bytes poll_stream(wire::ConnectionId id) override { return dispatcher_.take_stream(guests_.at(id)); }
    std::vector<wire::Datagram> poll_datagrams() override { return dispatcher_.take_datagrams(); }
    bool is_finished(wire::ConnectionId id) const override { return guests_.at(id).is_over(); }

private:
    Time next_step_time() const { return start_time_.value() + (world().step + 1) * sim::kStepTime; }

    /// The world goes on from where it was, and does not fast-forward.
    void skip_sleep(Time now) {
        if (!start_time_) {
            start_time_ = now - (world().step + 1) * sim::kStepTime;
            for (auto& [id, guest] : guests_) guest.last_heard = now;
        }
        const Time behind = now - next_step_time();
        if (behind <= wire::kOversleep) return;
        *start_time_ += behind;
        for (auto& [id, guest] : guests_) guest.last_heard += behind;
        if (behind > wire::kDropOutTime) party_.wake();
    }

    void stop_flood(Guest& guest) { party_.dismiss(guest, wire::Reason{"flood", "You sent too much, too fast"}); }

    void drop_if_overflowing(Guest& guest) {
        if (!guest.outbox.overflows()) return;
        guest.outbox.take();
        party_.dismiss(guest, wire::Reason{"too_slow", "Your connection could not keep up"});
    }

    void read_frames(Guest& guest, Time now) {
        while (!guest.is_over()) {
            const auto frame =
                guest.reader.next(guest.is_in_party() ? wire::kBodyLimitAfterLogin : wire::kBodyLimitBeforeLogin);
            if (!frame) return;
            if (guest.is_in_party()) guest.last_heard = now;
            // A script may well send INPUT as fast as it can, and means no harm.
            const bool is_input = wire::is_plain_input(frame->type);
            if (is_input && !guest.input_rate.allows(now)) continue;
            // Sixteen cursors that all move come to more than other frames may.
            const bool is_cursor = frame->type == wire::Format<wire::Cursor>::kInfo.type;
            if (is_cursor && !guest.cursor_rate.allows(now)) continue;
            if (!is_input && !is_cursor && !guest.frame_rate.allows(now)) return stop_flood(guest);
            if (guest.state != State::native && wire::is_native_type(frame->type)) continue;
            if (const auto message = wire::decode_from_client(*frame)) {
                std::visit([&](const auto& content) { this->on(guest, content, now); }, *message);
            }
            drop_if_overflowing(guest);
        }
    }

    void on(Guest& guest, const wire::LoginRequest& login, Time now) {
        if (guest.state == State::arriving) party_.admit(guest, login, now);
    }

    void on(Guest& guest, const wire::PlainInput& input, Time /*now*/) const {
        if (guest.state == State::plain) guest.keys.hear_plain(input.keys, world().step);
    }

    void on(Guest& guest, const wire::Ping& ping, Time /*now*/) { dispatcher_.send(guest, wire::Pong{ping.json}); }

    void on(Guest& guest, const wire::Bye& /*bye*/, Time /*now*/) {
        party_.dismiss(guest, wire::Reason{"goodbye", "Goodbye"});
    }

    void on(Guest& guest, const wire::Tunnelled& tunnelled, Time now) {
        const auto packet = wire::unpack_from_client(tunnelled.packet);
        if (!packet) throw wire::Malformed("a packet cannot be read");
        on_packet(guest, *packet, nullptr, now);
    }

    void on(Guest& guest, const wire::RosterRequest& /*request*/, Time now) {
        if (guest.rates[0].request.allows(now)) party_.send_roster(guest);
    }

    void on(Guest& guest, const wire::SeatRequest& request, Time now) {
        if (request.slot >= guest.slots) throw wire::Malformed("there is no such slot");
        if (!request.nickname || guest.rates.at(request.slot).request.allows(now)) party_.change_seat(guest, request);
    }

    void on(Guest& guest, const wire::Profile& profile, Time now) {
        if (guest.rates.at(profile.slot).profile.allows(now)) party_.change_profile(guest, profile);
    }

    void on(Guest& guest, const wire::SitOut& request, Time now) {
        if (guest.rates.at(request.slot).request.allows(now)) party_.sit_out(guest, request);
    }

    void on(Guest& guest, const wire::Signal& signal, Time now) { party_.relay(guest, signal, now); }
    void on(Guest& guest, const wire::BotRequest& request, Time now) {
        if (guest.bot_rate.allows(now)) party_.change_bot(guest, request);
    }

    void on(Guest& guest, const wire::Kick& kick, Time /*now*/) { party_.kick(guest, kick.id); }
    void on(Guest& guest, const wire::PartySettings& settings, Time /*now*/) {
        party_.change_settings(guest, settings);
    }

    void on(Guest& guest, const wire::Proposal& proposal, Time now) {
        if (guest.rates.at(proposal.slot.value_or(0)).request.allows(now)) party_.director().propose(guest, proposal);
    }

    void on(Guest& guest, const wire::Edit& edit, Time now) { party_.director().workshop().take(guest, edit, now); }
    void on(Guest& guest, const wire::Cursor& cursor, Time now) {
        party_.director().workshop().take(guest, cursor, now);
    }
    void on(Guest& guest, const wire::DraftRequest& request, Time now) {
        party_.director().workshop().take(guest, request, now);
    }

    void on(Guest& guest, const wire::Ballot& ballot, Time /*now*/) { party_.director().cast(guest, ballot); }

    void on(Guest& guest, const wire::BoardRequest& request, Time now) {
        send_score_job(guest, (request.replay ? guest.replay_rate : guest.rates[0].request).allows(now), request);
    }

    void on(Guest& guest, const wire::ReplayFile& replay, Time now) {
        send_score_job(guest, guest.replay_rate.allows(now), replay);
    }

    void send_score_job(Guest& guest, bool allowed, decltype(ScoreJob::what) what) {
        if (!allowed) return dispatcher_.send(guest, wire::Refusal{wire::busy()});
        party_.config().post_score_job()({guest.id, std::move(what), party_.config().dash});
    }

    /// `from` is null for a packet that came over TCP.
    void on_packet(Guest& guest, const wire::ClientPacket& packet, const wire::Sender* from, Time now) {
        if (!guest.input_rate.allows(now)) return;
        guest.last_heard = now;
        if (!packet.hears_udp) {
            guest.udp.reset();
        } else if (from != nullptr) {
            guest.udp = *from;
        }
        if (const auto* input = std::get_if<wire::Input>(&packet.content)) {
            guest.keys.hear(input->changes, world().step);
            return;
        }
        const auto& probe = std::get<wire::Probe>(packet.content);
        guest.ping_ms = probe.round_trip_ms;
        wire::Bytes echo = wire::pack_echo(guest.token, guest.udp_serial, {probe.sent, now - start_time_.value()});
        if (from != nullptr) {
            ++guest.udp_serial;
            dispatcher_.send_datagram(*from, std::move(echo));
        } else {
            dispatcher_.send(guest, wire::Tunnelled{std::move(echo)});
        }
    }

    Guests guests_;
    Dispatcher dispatcher_;
    Party party_;
    /// When step 0 ran, or would have if the server had never slept.
    std::optional<Time> start_time_;
    RateLimit advert_rate_{500, std::chrono::milliseconds(1)};
};

}  // namespace

std::unique_ptr<Server> make_server(Config config) {
    return std::make_unique<PartyServer>(std::move(config), nullptr);
}

std::unique_ptr<Server> make_successor(Config config, const wire::HandoverSnapshot& handover) {
    const wire::PartyState& party_state = handover.succession.party_state().value();
    config.name = party_state.settings.name;
    config.password = party_state.settings.password;
    config.max_players = party_state.max_players;
    if (!party_state.tables.empty())
        config.dash = std::make_shared<content::Level>(content::load_level(content::Bundle{"", party_state.tables}));
    return std::make_unique<PartyServer>(std::move(config), &handover);
}

}  // namespace piggyback::server
