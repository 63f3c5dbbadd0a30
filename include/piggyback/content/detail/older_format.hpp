// A level for a party with a 1.0.0 game in it.
#pragma once

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// Whether it is a TMX level that would be the same puzzle in format 1, though without its legs.
bool fits_format_1(const Level& level);
/// The level must fit. Its map is rewritten to have nothing that 1.0.0 does not know.
Level in_format_1(const Level& level);

/// What a game must know, to play it in some form.
int oldest_rules_for(const Level& level);

}  // namespace piggyback::content
