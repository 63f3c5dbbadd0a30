// Wins in the records.
#pragma once

#include "mode_view/mode_view.hpp"

namespace piggyback::game {

/// How the round that ended in `world` went for each person, and the cup too if that is over.
std::vector<store::Finish> finishes_of(const Session& session, const content::Level& level, const sim::World& world);

RecordsTab wins_tab(const Strings& strings, const store::BufferedRecords& records);

}  // namespace piggyback::game
