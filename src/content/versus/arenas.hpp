#pragma once

#include <string>

#include "piggyback/content/level.hpp"

namespace piggyback::content {

/// By its own id, or by its game's for the first that the game has. Throws BadMap.
Level open_arena(const std::string& assets, const std::string& id);

/// What the map lacks for its game, or nothing.
std::string arena_problem(const Level& level);

}  // namespace piggyback::content
