// Bots that follow a level's plan, with nothing but the keys that a player has. docs/plans.md is the language.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "piggyback/content/level.hpp"
#include "piggyback/sim/world.hpp"

namespace piggyback::content {

class Pilot {
public:
    /// `level` must outlive this. Throws BadMap, naming the line, for a plan that cannot be read.
    Pilot(const Level& level, const sim::World& start);
    Pilot(const Pilot&) = delete;
    Pilot& operator=(const Pilot&) = delete;
    ~Pilot();

    /// The keys for the step after `world`, which has the same players as at the start.
    sim::Inputs steer(const sim::World& world);
    /// The plan's line that is being followed, from 1; or 0 once it has run out.
    int line() const;
    /// Everyone's number and place, in the plan's terms.
    std::string describe(const sim::World& world) const;

private:
    class Run;
    std::unique_ptr<Run> run_;
};

struct Proof {
    bool cleared = false;
    sim::Step steps = 0;
    /// Where and why it failed.
    std::string trouble;
};

using Watcher = std::function<void(const sim::World& world, const Pilot& pilot)>;

/// Plays the plan with ids 1 to `players`. `watch` sees the world after each step.
Proof prove(const Level& level, int players, const Watcher& watch = {});
/// Whether a party clears the level by only running right, jumping, and trying the door.
bool is_cleared_by_rushing(const Level& level, int players);

}  // namespace piggyback::content
