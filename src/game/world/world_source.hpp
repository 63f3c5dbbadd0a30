#pragma once

#include <functional>
#include <string>

#include "piggyback/client/view.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/sim/detail/looks.hpp"

namespace piggyback::game {

class Session;

/// Gives what is to be drawn now.
using ViewSource = std::function<const client::View&()>;
/// Gives how a player looks now.
using LookSource = std::function<sim::Look(sim::PlayerId)>;

/// Where a shown world comes from: the party, a hint, or a replay.
struct WorldSource {
    /// Null in the playground.
    content::SharedLevel level;
    ViewSource view;
    LookSource looks;
    /// Null unless this is the party's own world, live.
    const Session* session = nullptr;
    /// Its players are nameless and silent, as a hint's are.
    bool ghosts = false;
    /// Set for a replay, whose names are not the party's.
    std::function<std::string(sim::PlayerId)> names;
    double opacity = 1;
    /// Another view of the same world plays the jumps and emotes.
    bool is_second_view = false;
};

}  // namespace piggyback::game
