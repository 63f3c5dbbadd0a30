// The screens, and the ways from one to another.
#pragma once

#include "station.hpp"

namespace piggyback::game {

/// The logo, until a key or a click.
void title_screen(Station& station);
/// The name, Host, Join and the list of parties.
void home_screen(Station& station);
void party_screen(Station& station);

/// Throws as Network::host does.
void start_hosting(Station& station);
void host_or_explain(Station& station);
/// Shows its progress over the current screen, and then the party or the reason why not.
void start_joining(Station& station, const wire::Address& address, const std::string& password, bool typed = false);
/// Ends the session, and goes home.
void leave_party(Station& station, const std::optional<wire::Reason>& reason);

}  // namespace piggyback::game
