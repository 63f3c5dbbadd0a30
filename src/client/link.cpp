#include "piggyback/client/link.hpp"

#include <algorithm>
#include <utility>

#include "loss_meter.hpp"
#include "piggyback/wire/text.hpp"

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr Time kPingPeriod = 1s;
constexpr Time kProbePeriod = 333ms;
/// Probes come faster while the clock is new, and while an echo is overdue.
constexpr Time kEagerProbePeriod = 50ms;
constexpr int kEagerProbes = 10;
constexpr Time kUdpPatience = 700ms;
/// An attempt to come back gives up early on its handshake, as newer ones are under way by then.
constexpr Time kRedialHandshakeLimit = 2s;
constexpr std::size_t kUdpHeaders = 28;
constexpr std::size_t kTcpHeaders = 52;
constexpr std::size_t kMostUnsent = std::size_t{1} << 20;
constexpr std::size_t kLongestError = 300;

class ServerLink final : public Link {
public:
    ServerLink(wire::LoginRequest login, Mailbox& mailbox, Time now)
        : login_(std::move(login)), mailbox_(mailbox), last_heard_(now) {
        if (login_.native && login_.rules == 0) login_.rules = sim::kRulesVersion;
    }

    void send(const Outgoing& outgoing, Time now) override {
        if (state_ != State::plain && state_ != State::native) return;
        is_in_use_ = true;
        if (const auto* input = std::get_if<wire::Input>(&outgoing)) {
            send_packet({token_, report_.udp, *input}, report_.udp, now);
        } else {
            send_message(std::get<wire::ClientMessage>(outgoing), now);
        }
    }

    void handle_open(Time now) override {
        if (state_ != State::joining) return;
        is_open_ = true;
        last_heard_ = now;
        send_message(login_, now);
    }

    void handle_stream(wire::ByteView bytes, Time now) override {
        report_.bytes_down += bytes.size() + kTcpHeaders;
        reader_.feed(bytes);
        try {
            read_frames(now);
        } catch (const wire::Malformed& error) {
            end({"not_piggyback", std::string("That does not look like a Piggyback party: ") + error.what()}, now);
        }
    }

    void handle_datagram(wire::ByteView bytes, Time now) override {
        if (state_ != State::native) return;
        auto packet = wire::unpack_from_server(token_, bytes);
        if (!packet) return;
        report_.bytes_down += bytes.size() + kUdpHeaders;
        loss_.note(packet->serial);
        if (std::holds_alternative<wire::Echo>(packet->content)) {
            last_udp_echo_ = now;
            // The server hears of a newly working path without delay.
            if (!std::exchange(report_.udp, true)) next_probe_ = now;
        }
        on_packet(*std::move(packet), now);
    }

    void handle_closed(const wire::Reason& reason, Time now) override { end(reason, now); }

    void handle_time(Time now) override {
        if (state_ == State::finished) return;
        if (now - deadline() > wire::kOversleep) last_heard_ = last_answered_ = now;
        if (now >= time_out()) {
            end(state_ == State::joining ? wire::Reason{"no_answer", "Nobody answered"}
                                         : wire::Reason{"lost", "The connection to the party was lost"},
                now);
        }
        if (state_ == State::plain && now >= last_sent_ + kPingPeriod) {
            ping_ = {std::to_string(++probes_sent_), now};
            send_message(wire::Ping{ping_.first}, now);
        }
        if (state_ == State::native && now >= next_probe_) probe(now);
        if (state_ == State::plain && now >= next_report_) report(now);
    }

    void handle_stop(Time now) override {
        // An attempt to come back may be given up just as it succeeds, and must not give up the seat too.
        const bool holds_seat = (state_ == State::plain || state_ == State::native) && (is_in_use_ || !login_.claim);
        if (holds_seat) send_message(wire::Bye{{"goodbye", "Goodbye"}}, now);
        state_ = State::finished;
    }

    Time deadline() const override {
        if (state_ == State::finished) return wire::kNever;
        const Time timeout = time_out();
        if (state_ == State::joining) return timeout;
        return std::min(timeout,
                        state_ == State::plain ? std::min(last_sent_ + kPingPeriod, next_report_) : next_probe_);
    }

    wire::Bytes poll_stream() override { return std::exchange(stream_, {}); }
    std::vector<wire::Bytes> poll_datagrams() override { return std::exchange(datagrams_, {}); }
    bool is_finished() const override { return state_ == State::finished; }

private:
    enum class State : std::uint8_t { joining, plain, native, finished };

    Time time_out() const {
        if (login_.claim && !is_open_) return last_heard_ + kRedialHandshakeLimit;
        if (state_ != State::native) return last_heard_ + wire::kSilenceLimit;
        // A server that can send but not receive goes on sending snapshots.
        return std::min(last_heard_, last_answered_ + kProbePeriod) + wire::kDropOutTime;
    }

    void end(const wire::Reason& reason, Time now) {
        if (std::exchange(state_, State::finished) != State::finished) mailbox_.put({now, wire::Bye{reason}});
    }

    void send_message(const wire::ClientMessage& message, Time now) {
        const wire::Bytes frame = wire::encode_from_client(message);
        report_.bytes_up += frame.size() + kTcpHeaders;
        stream_ += frame;
        last_sent_ = now;
        if (stream_.size() > kMostUnsent) end({"lost", "The host stopped listening"}, now);
    }

    void send_packet(const wire::ClientPacket& packet, bool over_udp, Time now) {
        if (!over_udp) {
            send_message(wire::Tunnelled{wire::pack(packet)}, now);
            return;
        }
        report_.bytes_up += datagrams_.emplace_back(wire::pack(packet)).size() + kUdpHeaders;
    }

    /// Probes always try UDP, so that a path which starts to work is found.
    void probe(Time now) {
        const Time udp_silence = now - last_udp_echo_;
        if (udp_silence > kUdpPatience) report_.udp = false;
        const auto round_trip = std::chrono::round<std::chrono::milliseconds>(report_.round_trip);
        const wire::ClientPacket packet{token_, report_.udp, wire::Probe{now, static_cast<int>(round_trip.count())}};
        send_packet(packet, true, now);
        if (!report_.udp) send_packet(packet, false, now);
        const bool overdue = report_.udp && udp_silence > kProbePeriod + kEagerProbePeriod;
        next_probe_ = now + (++probes_sent_ < kEagerProbes || overdue ? kEagerProbePeriod : kProbePeriod);
    }

    void read_frames(Time now) {
        while (state_ != State::finished) {
            const auto frame = reader_.next(wire::kBodyLimitFromServer);
            if (!frame) return;
            if (state_ != State::joining) last_heard_ = now;
            if (state_ != State::native && wire::is_native_type(frame->type)) continue;
            if (auto message = wire::decode_from_server(*frame)) {
                std::visit([&](auto& content) { this->on(std::move(content), now); }, *message);
            }
        }
    }

    template <typename Content>
    void on(Content content, Time now) {
        mailbox_.put({now, std::move(content)});
    }

    void on(const wire::LoginResponse& response, Time now) {
        if (state_ != State::joining) return;
        const int version = response.native.value_or(wire::kNativeVersion);
        if (const auto problem = wire::version_problem(wire::kNativeVersion, version)) {
            end(*problem, now);
            return;
        }
        state_ = response.native ? State::native : State::plain;
        token_ = response.token;
        // The first echo is a round trip away, as this answer was.
        last_answered_ = now + (now - last_sent_);
        last_heard_ = now;
        next_probe_ = now;
        mailbox_.put({now, response});
    }

    void on(const wire::Bye& bye, Time now) { end(bye.reason, now); }

    /// The level is read here, where it holds up no frame.
    void on(const wire::LevelPart& part, Time now) {
        if (std::exchange(level_serial_, part.serial) != part.serial) level_.clear();
        level_ += part.bytes;
        last_answered_ = now;  // Echoes may be queued behind it, and it flows only while it is acknowledged.
        if (level_.size() < part.total) {
            mailbox_.put({now, Download{static_cast<double>(level_.size()) / static_cast<double>(part.total)}});
            return;
        }
        auto [id, map, files] = wire::unpack_level(std::exchange(level_, {}));
        try {
            auto level = std::make_shared<content::Level>(
                content::load_level(content::Bundle{std::move(map), std::move(files)}));
            mailbox_.put({now, SentLevel{part.serial, wire::printable(id, wire::kNicknameLimit), std::move(level)}});
        } catch (const content::BadMap& error) {
            end({"bad_level", "The host's level cannot be read: " + wire::printable(error.what(), kLongestError)}, now);
        }
    }

    void on(const wire::ReplayFile& file, Time now) {
        try {
            mailbox_.put({now, SentReplay{std::make_shared<content::Replay>(content::read_replay(file.text))}});
        } catch (const content::BadReplay& error) {
            mailbox_.put({now, wire::Refusal{{"replay_" + error.code, wire::printable(error.what(), kLongestError)}}});
        }
    }

    void on(const wire::Pong& pong, Time now) {
        if (pong.json == ping_.first) note_round_trip(now - ping_.second, now);
    }

    void on(const wire::Tunnelled& tunnelled, Time now) {
        auto packet = wire::unpack_from_server(token_, tunnelled.packet);
        if (!packet) throw wire::Malformed("a packet cannot be read");
        on_packet(*std::move(packet), now);
    }

    void on_packet(wire::ServerPacket packet, Time now) {
        last_heard_ = now;
        if (const auto* echo = std::get_if<wire::Echo>(&packet.content)) {
            if (echo->probe_sent > now || now - echo->probe_sent > wire::kSilenceLimit) return;
            last_answered_ = now;
            note_round_trip(now - echo->probe_sent, now);
        }
        std::visit([&](auto& content) { mailbox_.put({now, std::move(content)}); }, packet.content);
    }

    void note_round_trip(Time round_trip, Time now) {
        report_.round_trip = report_.round_trip == Time{} ? round_trip : (3 * report_.round_trip + round_trip) / 4;
        report(now);
    }

    void report(Time now) {
        next_report_ = now + kProbePeriod;
        report_.loss = report_.udp ? loss_.loss() : 0;
        mailbox_.put({now, report_});
    }

    wire::LoginRequest login_;
    Mailbox& mailbox_;
    State state_ = State::joining;
    bool is_open_ = false;
    bool is_in_use_ = false;
    wire::Token token_ = 0;
    wire::FrameReader reader_;
    wire::Bytes stream_;
    std::vector<wire::Bytes> datagrams_;
    /// What has come of a level so far.
    wire::LevelSerial level_serial_ = 0;
    wire::Bytes level_;

    Time last_heard_;
    /// The last sign that the server hears this end.
    Time last_answered_{};
    Time last_sent_{};
    Time last_udp_echo_{};
    Time next_probe_{};
    Time next_report_{};
    std::int64_t probes_sent_ = 0;
    /// The plain PING that is on its way, and when it left.
    std::pair<std::string, Time> ping_;
    LossMeter loss_;
    LinkReport report_;
};

}  // namespace

std::unique_ptr<Link> make_link(wire::LoginRequest login, Mailbox& mailbox, Time now) {
    return std::make_unique<ServerLink>(std::move(login), mailbox, now);
}

}  // namespace piggyback::client
