#pragma once

#include <optional>
#include <set>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/recording.hpp"

namespace piggyback::content {

/// Whether a level has ghosts to show to a party: a plan, or a proof for its size. It remembers the last level, and so
/// can be asked at every step.
class HintFinder {
public:
    bool has_hint(const SharedLevel& level, std::size_t players);

private:
    SharedLevel level_;
    std::set<std::size_t> sizes_;
};

/// In ticks of a run.
struct HintStretch {
    sim::Step from = 0;
    sim::Step to = 0;
};

/// The part of a run that helps that party: its last try at their leg; or with no legs, from the checkpoint of whoever
/// is last. Nothing if the run does not get that far. `playback` is of `run`, and at its start.
std::optional<HintStretch> stretch_for(const sim::World& party, const sim::Level& level, const sim::Recording& run,
                                       sim::Playback& playback);

}  // namespace piggyback::content
