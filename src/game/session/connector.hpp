#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "piggyback/game/run.hpp"
#include "saves/preferences.hpp"
#include "session/session.hpp"

namespace piggyback::game {

/// Starts and ends a window's session, and its search for parties. It shows nothing; Joining does that.
class Connector {
public:
    /// `keep` is given each game that this window has played to its end, or has left.
    Connector(client::Network& network, const Launch& launch, const Preferences& preferences,
              std::function<void(const content::Played&)> keep)
        : network_(network), launch_(launch), preferences_(preferences), keep_(std::move(keep)) {}

    /// Throws as Network::host does.
    void host();
    void join(const wire::Address& address, const std::string& password);
    void frame(Time now);
    /// Objects that use the session must be destroyed first.
    void end_session();
    /// Null outside a party.
    Session* session() const { return session_.get(); }
    /// Where a level that is hosted finds the game's own tilesets and templates.
    std::string stock_folder() const { return (launch_.assets / "levels").generic_string(); }

    /// A search that is going on continues, so that its list is ready for the next screen.
    const client::Search& start_search();
    void stop_search() { search_.reset(); }
    bool is_searching() const { return search_ != nullptr; }

    /// Used in place of the player's name.
    std::optional<std::string> fixed_name;

private:
    wire::LoginRequest login(const std::string& password) const;
    void wear_saved_look();
    void keep_played(bool leaving);

    client::Network& network_;
    const Launch& launch_;
    const Preferences& preferences_;
    std::function<void(const content::Played&)> keep_;
    std::unique_ptr<Session> session_;
    std::unique_ptr<client::Search> search_;
};

}  // namespace piggyback::game
