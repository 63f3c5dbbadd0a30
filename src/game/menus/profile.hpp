#pragma once

#include <vector>

#include "saves/level_catalog.hpp"
#include "saves/preferences.hpp"
#include "session/session.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// Those that have a player, which a twin is not.
std::vector<int> local_slots(const Session& session);
/// The name, colour and hat of each player at this machine, beginning with the one in `slot`.
Pages::Page profile_page_of(Ui& ui, Session& session, Preferences& preferences, const store::BufferedRecords& records,
                            int slot);

}  // namespace piggyback::game
