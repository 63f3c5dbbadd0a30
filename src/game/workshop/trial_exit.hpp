#pragma once

#include "session/session.hpp"
#include "ui/ui.hpp"

namespace piggyback::game {

/// The way back from a trial that nobody can clear: a button, its key, and a button on each phone.
void add_trial_exit(GameObject& hud, Ui& ui, Session& session);

}  // namespace piggyback::game
