// What the pages on which something is picked to play have in common.
#pragma once

#include "session/session.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// Closes the pages too, unless the host is too old to take a suggestion.
void propose_level(Ui& ui, Session& session, const std::string& id, int leg = 0);
/// Asks whether to go on at that leg, which counts from 0.
Pages::Page resume_offer_page(Ui& ui, Session& session, const std::string& id, int leg, int legs);

/// Whether some would have to take turns in a level, and all could race instead.
bool is_race_offered(const Session& session);

/// Asks which of the two it is to be, in that level.
Pages::Page race_offer_page(Ui& ui, Session& session, const std::string& id);

}  // namespace piggyback::game
