#pragma once

#include <deque>
#include <memory>
#include <string>

#include "input/twin.hpp"
#include "piggyback/client/client.hpp"
#include "piggyback/game/network.hpp"

namespace piggyback::game {

using wire::Time;

/// One visit to a party, with the server too if this game is the host.
class Session {
public:
    /// A kind of news, and how many times it came in a row.
    struct LogLine {
        std::string what;
        int count = 0;
    };

    Session(Network& network, wire::Address address, const wire::LoginRequest& login,
            const client::Impairment& impairment, std::unique_ptr<Hosting> hosting = nullptr);

    /// Takes in the news, and works out what to draw at `now`.
    void frame(Time now);
    /// Both of these go out at once, not with the next frame.
    void set_keys(const sim::CouchKeys& keys, Time now);
    void request(wire::ClientMessage message);
    /// As Hosting::play_file, once there is a party to be told of any error. A guest's is ignored.
    void play_file(std::string path) { next_file_ = std::move(path); }

    std::vector<content::Played> take_played(bool leaving) { return client_.poll_played(leaving); }

    const client::Client& client() const { return client_; }
    /// Those of the last frame.
    const std::vector<client::Happening>& happenings() const { return happenings_; }
    bool is_own(sim::PlayerId id) const;
    bool is_steered(sim::PlayerId id) const { return is_own(id) && twin.steers(id, client_.roster()); }
    /// One of this machine's characters is in the world, and not waiting for a turn.
    bool is_playing() const;
    bool may_pick_levels() const { return client_.is_native() && (hosting_ || !client_.status().hosted); }
    /// The roster's members, without the twin.
    std::vector<wire::Member> people() const;
    int head_count() const;
    const wire::Address& address() const { return address_; }
    const Hosting* hosting() const { return hosting_.get(); }
    const std::deque<LogLine>& log() const { return log_; }

    /// What the host last set; the server does not tell.
    std::string password;
    Twin twin;
    /// Asked for as soon as there is a party.
    std::optional<wire::Proposal> opening;

private:
    void flush();
    void note(const client::News& news);

    wire::Address address_;
    /// Before the connection, so that the host's own player leaves before the server stops.
    std::unique_ptr<Hosting> hosting_;
    std::unique_ptr<Connection> connection_;
    client::Client client_;
    std::vector<client::Happening> happenings_;
    std::deque<LogLine> log_;
    std::string next_file_;
};

}  // namespace piggyback::game
