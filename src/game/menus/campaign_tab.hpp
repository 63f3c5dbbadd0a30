#pragma once

#include "mode_view/mode_view.hpp"

namespace piggyback::game {

/// The records page's list of the campaign's levels, with their best times, pars and truffles.
RecordsTab campaign_tab(const Strings& strings, LevelCatalog& levels);

}  // namespace piggyback::game
