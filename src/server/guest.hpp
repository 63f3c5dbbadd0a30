#pragma once

#include <memory>
#include <optional>
#include <string>

#include "key_feed.hpp"
#include "outbox.hpp"
#include "piggyback/wire/ends.hpp"
#include "piggyback/wire/frames.hpp"
#include "rate_limit.hpp"

namespace piggyback::server {

/// How much of a packed level a guest has been sent.
struct Upload {
    wire::LevelSerial serial = 0;
    std::shared_ptr<const wire::Bytes> packed;
    std::size_t sent = 0;
};

/// One connection, and the players who sit behind it.
struct Guest {
    enum class Stage : std::uint8_t { arriving, plain, native, finished };

    wire::ConnectionId id = 0;
    Stage stage = Stage::arriving;
    wire::Time last_heard{};
    wire::FrameReader reader;
    Outbox outbox;

    std::string nickname;
    wire::Seats seats{};
    KeyFeed keys;
    Upload upload;
    /// How much of the recording it has been sent.
    wire::Mark journal;
    /// As it was last told.
    wire::Status status;

    bool host = false;
    wire::Token token = 0;
    /// Where snapshots go, while UDP works.
    std::optional<wire::Sender> udp;
    std::uint8_t udp_serial = 0;
    std::optional<int> ping_ms;
    RateLimit chat_rate{5, std::chrono::seconds(1)};
    RateLimit gesture_rate{6, std::chrono::milliseconds(400)};
    RateLimit request_rate{8, std::chrono::milliseconds(250)};

    RateLimit replay_rate{4, std::chrono::seconds(2)};

    bool is_in_party() const { return stage == Stage::plain || stage == Stage::native; }
};

}  // namespace piggyback::server
