#pragma once

#include <optional>
#include <string>

#include "session/connector.hpp"
#include "ui/navigator.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// How many typed addresses are kept and offered.
inline constexpr std::size_t kRecentAddresses = 4;

/// Takes the player from choosing a party to standing in it. It shows its progress over the present screen, and then
/// the party or the reason why not.
class Joining {
public:
    Joining(Connector& connector, Ui& ui, Navigator& navigator, Preferences& preferences, const Launch& launch)
        : connector_(connector), ui_(ui), navigator_(navigator), preferences_(preferences), launch_(launch) {}

    /// Throws as Network::host does.
    void host();
    void host_or_explain();
    /// An address that was `typed` is remembered, if it works.
    void join(const wire::Address& address, const std::string& password, bool typed = false);

    /// From the command line.
    const std::string& given_password() const { return launch_.password; }
    bool is_spectating() const { return launch_.spectate; }

private:
    class Attempt;

    void wait_for_party(bool typed);
    /// Only the title and home screens search. Straight from the command line there is no such screen.
    bool is_from_home() const { return connector_.is_searching(); }
    void go_back();
    void explain(const wire::Reason& reason, const wire::Address& address, bool typed);
    void arrive(bool typed);

    Connector& connector_;
    Ui& ui_;
    Navigator& navigator_;
    Preferences& preferences_;
    const Launch& launch_;
};

}  // namespace piggyback::game
