#pragma once

#include "mode_view/mode_view.hpp"

namespace piggyback::game {

/// Saves the clear, and shows the time, par, truffle and credit. It celebrates a finished world, and leads to the
/// ending.
void add_level_results(GameObject& parent, Ui& ui, const WorldServices& services, const Session& session,
                       LevelCatalog& levels);

/// The party's names, piglets and numbers. It stays until it is closed.
Pages::Page ending_page(Ui& ui, const WorldServices& services, const Session& session, LevelCatalog& levels);

}  // namespace piggyback::game
