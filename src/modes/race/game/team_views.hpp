#pragma once

#include <array>

#include "mode_view/mode_view.hpp"
#include "piggyback/sim/detail/race.hpp"

namespace piggyback::game {

/// A race's view, taken apart into a view of the level for each team.
class TeamViews {
public:
    explicit TeamViews(const WorldSource& race);

    void update();

    /// What each team plays.
    const content::SharedLevel& level() const { return level_; }
    const client::View& of(int team) const { return views_.at(team - 1); }
    /// How far along the checkpoints to the door its players are on average, from 0 to 1.
    double progress_of(int team) const;

private:
    WorldSource race_;
    content::SharedLevel level_;
    std::array<client::View, sim::race::kTeams> views_;
};

/// The teams that have a player at this computer; or both, if none has.
std::vector<int> teams_shown(const WorldSource& race);

}  // namespace piggyback::game
