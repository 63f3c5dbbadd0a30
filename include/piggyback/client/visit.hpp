#pragma once

#include <functional>
#include <memory>

#include "piggyback/client/client.hpp"
#include "piggyback/client/network.hpp"

namespace piggyback::client {

class Election;
class Redialer;
enum class Isolation : std::uint8_t;

/// One stay in a party, through dead links and changes of host, with the server too while this game is the host.
class Visit {
public:
    struct Options {
        wire::Address address;
        wire::LoginRequest login;
        Impairment impairment;
        /// Whether this game offers to become the host if the host is lost.
        bool can_host = true;
    };

    /// Why there is no connection just now.
    enum class Gap : std::uint8_t { none, link, host, server };

    Visit(Network& network, Options options, std::unique_ptr<Hosting> hosting = nullptr);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

    /// Takes in the news, sees to the connection, and works out what to draw at `now`.
    void frame(Time now);
    /// These go out at once, not with the next frame.
    void set_keys(const sim::CouchKeys& keys, Time now, const sim::MoreKeys& more_keys);
    void set_keys(const sim::CouchKeys& keys, Time now) { set_keys(keys, now, {}); }
    void request(wire::ClientMessage message);
    /// Changes the level in the workshop.
    void edit(const sim::edit::Changes& changes);

    Gap gap() const;
    /// Nobody answers, and this game is waiting a while before it goes on without them. `take_over` ends the wait.
    bool may_take_over(Time now) const;
    void take_over() { insists_ = true; }
    /// Whether another game could take over if the host left.
    bool has_successors() const;
    /// The name in 1.0.0.
    bool has_heirs() const { return has_successors(); }

    Client& client() { return client_; }
    const Client& client() const { return client_; }
    const wire::Address& address() const;
    Hosting* hosting() const { return hosting_.get(); }
    /// The party's password, as far as it is known here: the server sends a changed one only to its successors.
    std::string& password() { return options_.login.password; }

    /// Called with each piece of news, before it is handled.
    std::function<void(const News&)> on_news;

private:
    friend Isolation isolation_of(const Visit& visit);

    void take(const News& news, Time now);
    void lose(const wire::Reason& reason, Time now);
    void note_failure(const wire::Reason& reason, Time now);
    void recover(Time now);
    void take_outcomes(Time now);
    void give_way();
    void succeed(Time now);
    void dial(Time now);
    void end(const wire::Reason& reason);
    void flush();

    Network& network_;
    Options options_;
    std::unique_ptr<Beacon> beacon_;
    std::unique_ptr<Election> election_;
    /// Before the connection, so that the host's own player leaves before the server stops.
    std::unique_ptr<Hosting> hosting_;
    std::unique_ptr<Connection> connection_;
    std::unique_ptr<Redialer> redialer_;
    Client client_;
    /// What ended the last connection that worked, until another does.
    std::optional<wire::Reason> loss_;
    wire::Token pass_ = 0;
    Time lost_at_{};
    Time last_frame_{};
    bool insists_ = false;
};

}  // namespace piggyback::client
