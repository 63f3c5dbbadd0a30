#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string>

#include "key_feed.hpp"
#include "outbox.hpp"
#include "piggyback/wire/detail/edit_cost.hpp"
#include "piggyback/wire/detail/rate_limit.hpp"
#include "piggyback/wire/ends.hpp"
#include "piggyback/wire/frames.hpp"

namespace piggyback::server {

using wire::RateLimit;

/// How much of a packed level a guest has been sent.
struct Upload {
    wire::LevelSerial serial = 0;
    std::shared_ptr<const wire::Bytes> packed;
    std::size_t sent = 0;
};

/// What a machine keeps from one connection to the next.
struct Membership {
    wire::GuestKey key = 0;
    std::string nickname;
    sim::SlotSeats seats{};
    wire::Token pass_hash = 0;
    int attempt = 0;
};

/// How fast the player in one slot may do things. What is no one player's counts against the first slot.
struct SlotRates {
    RateLimit chat{5, std::chrono::seconds(1)};
    RateLimit gesture{6, std::chrono::milliseconds(400)};
    RateLimit request{8, std::chrono::milliseconds(250)};
    RateLimit profile{16, std::chrono::milliseconds(100)};
    RateLimit cursor{30, std::chrono::milliseconds(10)};
};

/// One connection, and the players who sit behind it.
struct Guest : Membership {
    /// `away` is a native guest whose connection is over, and whose seats are held.
    enum class State : std::uint8_t { arriving, plain, native, away, finished };
    /// For how long a native guest has been silent: a moment, long enough for a bubble, or so long that the others go
    /// on as if it had left.
    enum class Silence : std::uint8_t { none, dropped_out, missed };

    wire::ConnectionId id = 0;
    /// The guest's host address, with the port of its beacon, or 0 if it has none.
    wire::Address address;
    State state = State::arriving;
    /// Its socket has not been closed yet.
    bool connected = true;
    wire::Time last_heard{};
    Silence silence = Silence::none;
    wire::FrameReader reader;
    Outbox outbox;

    KeyFeed keys;
    Upload upload;
    /// How much of the recording it has been sent.
    wire::Mark recording_sent;
    /// The last status that it was sent.
    wire::Status status;
    /// The revision of the standings that it was last sent.
    int standings = -1;
    bool has_tables = false;
    /// It has been sent the workshop's draft, and every edit since.
    bool has_draft = false;

    bool host = false;
    /// How many slots it has. An older game has four, and knows nothing of what came with the rest.
    int slots = sim::kCouchSlots;
    /// The newest rules that its game can predict. A plain client predicts nothing, and so can play any.
    int rules = sim::kRulesVersion;
    wire::Token token = 0;
    /// Where snapshots go, while UDP works.
    std::optional<wire::Sender> udp;
    std::uint8_t udp_serial = 0;
    std::optional<int> ping_ms;
    // docs/protocol.md states these.
    RateLimit byte_rate{8 << 20, std::chrono::microseconds(1)};
    RateLimit frame_rate{5000, std::chrono::milliseconds(1)};
    RateLimit input_rate{1000, std::chrono::milliseconds(1)};
    std::array<SlotRates, sim::kSlots> rates;
    RateLimit bot_rate{48, std::chrono::milliseconds(50)};
    RateLimit edit_rate = wire::allowed_edit_rate();
    RateLimit cursor_rate{2000, std::chrono::microseconds(500)};
    RateLimit draft_rate{4, std::chrono::seconds(1)};
    RateLimit replay_rate{4, std::chrono::seconds(2)};

    /// The player in its first slot that has one, or 0.
    sim::PlayerId first_player() const {
        const auto found = std::ranges::find_if(seats, [](sim::PlayerId seat) { return seat != 0; });
        return found != seats.end() ? *found : 0;
    }
    /// As wire::Member::rules.
    int older_rules() const { return rules < sim::kRulesVersion ? rules : 0; }
    bool is_in_party() const { return state != State::arriving && state != State::finished; }
    bool is_native() const { return state == State::native || state == State::away; }
    bool is_over() const { return state == State::away || state == State::finished; }
};

}  // namespace piggyback::server
