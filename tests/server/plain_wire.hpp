// The server as a hand-written client sees it: raw frames in, raw frames out.
#pragma once

#include <gmock/gmock.h>

#include "support/simulated_party.hpp"

namespace piggyback::tests {

using wire::ConnectionId;

class PlainWire : public testing::Test {
protected:
    void send(ConnectionId id, int type, const std::string& body) {
        server->handle_stream(id, wire::encode_frame({type, body}), now);
    }

    void log_in(ConnectionId id, const std::string& body = R"({"Nickname": "Mina"})",
                const std::string& address = "10.0.0.1") {
        server->handle_open(id, address, now);
        send(id, 1, body);
    }

    void run(Time span) {
        for (const Time end = now + span; now < end;) {
            now += 1ms;
            if (server->deadline() <= now) server->handle_time(now);
        }
    }

    /// What has come for this connection since the last read, of one type.
    template <typename Message>
    std::vector<Message> read(ConnectionId id) {
        wire::FrameReader reader;
        reader.feed(server->poll_stream(id));
        std::vector<Message> messages;
        while (const auto frame = reader.next(wire::kBodyLimitFromServer)) {
            const auto message = wire::decode_from_server(*frame);
            if (const auto* wanted = message ? std::get_if<Message>(&*message) : nullptr) messages.push_back(*wanted);
        }
        return messages;
    }

    std::string reason_for_ending(ConnectionId id) {
        return server->is_finished(id) ? read<wire::Bye>(id).at(0).reason.text : "still connected";
    }

    double x() const { return sim::to_pixels(server->world().players.at(0).x); }

    std::unique_ptr<server::Server> server = seeded_server({.playground = tower_level()});
    Time now = 1h;
};

}  // namespace piggyback::tests
