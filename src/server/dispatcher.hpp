#pragma once

#include <map>
#include <utility>
#include <vector>

#include "guest.hpp"
#include "piggyback/wire/ends.hpp"
#include "piggyback/wire/messages.hpp"

namespace piggyback::server {

using Guests = std::map<wire::ConnectionId, Guest>;

/// Everything that the server has sent and the network thread has not yet collected.
class Dispatcher {
public:
    void send(Guest& guest, const wire::ServerMessage& message) {
        send_frame(guest, wire::encode_from_server(message));
    }

    void send_to_all(Guests& guests, Guest::State state, const wire::ServerMessage& message) {
        const wire::Bytes frame = wire::encode_from_server(message);
        for (auto& [id, guest] : guests) {
            if (guest.state == state) send_frame(guest, frame);
        }
    }

    void send_snapshot(Guest& guest, wire::ByteView frame) {
        guest.outbox.push_snapshot(frame);
        ready_.push_back(guest.id);
    }

    /// Replaces any level that is still on its way.
    void send_level(Guest& guest, Upload upload) {
        guest.upload = std::move(upload);
        ready_.push_back(guest.id);
    }

    /// A level goes a part at a time, so that it neither holds up other messages nor is copied for each guest.
    wire::Bytes take_stream(Guest& guest) {
        constexpr std::size_t kPartSize = 32 << 10;
        wire::Bytes bytes = guest.outbox.take();
        auto& [serial, packed, sent] = guest.upload;
        if (!packed || guest.is_over()) return bytes;
        bytes += wire::encode_from_server(wire::LevelPart{serial, packed->size(), packed->substr(sent, kPartSize)});
        sent += kPartSize;
        sent < packed->size() ? ready_.push_back(guest.id) : packed.reset();
        return bytes;
    }

    void send_datagram(const wire::Sender& to, wire::Bytes bytes) { datagrams_.push_back({to, std::move(bytes)}); }

    std::vector<wire::ConnectionId> take_ready() { return std::exchange(ready_, {}); }
    std::vector<wire::Datagram> take_datagrams() { return std::exchange(datagrams_, {}); }

private:
    void send_frame(Guest& guest, wire::ByteView frame) {
        guest.outbox.push(frame);
        ready_.push_back(guest.id);
    }

    std::vector<wire::ConnectionId> ready_;
    std::vector<wire::Datagram> datagrams_;
};

}  // namespace piggyback::server
