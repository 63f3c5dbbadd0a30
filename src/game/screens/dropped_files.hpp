#pragma once

#include "menus/joining.hpp"
#include "saves/my_levels.hpp"
#include "ui/toasts.hpp"

namespace piggyback::game {

/// A map that is dropped on the window is played, in a new party if there is none, and a replay is watched. Of any
/// other file, the cause is shown.
void accept_dropped_files(GameObject& parent, const Strings& strings, Navigator& navigator, Toasts& toasts,
                          Connector& connector, Joining& joining, MyLevels& my_levels);

}  // namespace piggyback::game
