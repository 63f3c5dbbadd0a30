#pragma once

#include <functional>
#include <string>

#include "piggyback/client/view.hpp"

namespace piggyback::game {

/// Gives what is to be drawn now.
using ViewSource = std::function<const client::View&()>;

/// What is shown: the station's party, a hint, or a replay.
struct Feed {
    ViewSource view;
    /// A hint's players are pale, nameless and silent.
    bool ghosts = false;
    /// Only a replay has its own.
    std::function<std::string(sim::PlayerId)> names;

    bool is_live() const { return !ghosts && !names; }
};

}  // namespace piggyback::game
