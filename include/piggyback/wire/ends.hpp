// The two ends of the protocol, without sockets or clocks. Whoever drives one calls `handle_*` as things happen and
// at `deadline`, and after each call drains the `poll_*` functions.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "piggyback/wire/basics.hpp"
#include "piggyback/wire/messages.hpp"

namespace piggyback::wire {

using ConnectionId = std::uint64_t;

/// A UDP address, which only the driver can read.
using Sender = std::array<std::uint8_t, 32>;

struct Datagram {
    Sender to{};
    Bytes bytes;
};

class End {
public:
    End() = default;
    End(const End&) = delete;
    End& operator=(const End&) = delete;
    virtual ~End() = default;

    virtual void handle_time(Time now) = 0;
    /// Says goodbye; the driver sends what remains and closes.
    virtual void handle_stop(Time now) = 0;
    virtual Time deadline() const = 0;
};

class ServerEnd : public End {
public:
    virtual void handle_open(ConnectionId id, const std::string& address, Time now) = 0;
    virtual void handle_stream(ConnectionId id, ByteView bytes, Time now) = 0;
    virtual void handle_closed(ConnectionId id) = 0;
    virtual void handle_datagram(const Sender& from, ByteView bytes, Time now) = 0;

    /// The connections that have had something new to say since the last call.
    virtual std::vector<ConnectionId> poll_ready() = 0;
    /// Call only once the previous bytes are written, so that a backlog stays here, where it is bounded.
    virtual Bytes poll_stream(ConnectionId id) = 0;
    virtual std::vector<Datagram> poll_datagrams() = 0;
    /// The connection is to be closed after its remaining bytes.
    virtual bool is_finished(ConnectionId id) const = 0;
};

class ClientEnd : public End {
public:
    virtual void handle_open(Time now) = 0;
    virtual void handle_stream(ByteView bytes, Time now) = 0;
    /// Also called when the connection could not be made.
    virtual void handle_closed(const Reason& reason, Time now) = 0;
    virtual void handle_datagram(ByteView bytes, Time now) = 0;

    virtual Bytes poll_stream() = 0;
    virtual std::vector<Bytes> poll_datagrams() = 0;
    virtual bool is_finished() const = 0;
};

}  // namespace piggyback::wire
