// ReplayPlayer's old name. Delete this file once tests/content/replay_test.cpp uses the new one.
#pragma once

#include "replay/replay_player.hpp"

namespace piggyback::game {

using Projector = ReplayPlayer;

}  // namespace piggyback::game
