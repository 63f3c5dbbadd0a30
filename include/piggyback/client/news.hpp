// What crosses between the network thread's Link and the render loop's Client.
#pragma once

#include <cstddef>
#include <deque>
#include <mutex>
#include <variant>

#include "piggyback/content/replay.hpp"
#include "piggyback/wire/detail/later_messages.hpp"
#include "piggyback/wire/messages.hpp"
#include "piggyback/wire/packets.hpp"

namespace piggyback::client {

using wire::Time;

struct LinkReport {
    Time round_trip{};
    /// The share of the server's recent datagrams that went missing.
    double loss = 0;
    bool udp = false;
    /// Totals, with an estimate for IP, UDP and TCP headers.
    std::size_t bytes_down = 0;
    std::size_t bytes_up = 0;
};

/// How much of the next level has come, from 0 to below 1.
struct Download {
    double share = 0;
};

/// A level as the server sent it.
struct SentLevel {
    wire::LevelSerial serial = 0;
    /// Its id in the playlist, its mode's name, or empty for a player's own level.
    std::string id;
    /// Null for the playground.
    content::SharedLevel content;
};

/// A replay from the server's board, which this client asked for.
struct SentReplay {
    std::shared_ptr<const content::Replay> replay;
};

struct News {
    Time arrived{};
    /// A Bye is always the last, whoever ended the connection.
    wire::WithLaterServerMessages<wire::LoginResponse, wire::StateShort, wire::StateLong, wire::Snapshot, wire::Echo,
                                  wire::Roster, wire::Signal, wire::Refusal, wire::Status, Download, SentLevel,
                                  wire::RecordingPart, wire::Board, wire::Acceptance, SentReplay, wire::Succession,
                                  LinkReport, wire::Bye>
        content;
};

using Outgoing = std::variant<wire::ClientMessage, wire::Input>;

/// The only object that both threads touch. It stays small while the render loop is away, by forgetting old news
/// that newer news makes up for.
class Mailbox {
public:
    void put(News news);
    std::deque<News> take();

private:
    std::mutex mutex_;
    std::deque<News> waiting_;
};

}  // namespace piggyback::client
