#pragma once

#include "menus/joining.hpp"
#include "ui/toasts.hpp"

namespace piggyback::game {

/// A map that is dropped on the window is played, in a new party if there is none.
void accept_dropped_maps(GameObject& parent, const Strings& strings, Toasts& toasts, Connector& connector,
                         Joining& joining);

}  // namespace piggyback::game
