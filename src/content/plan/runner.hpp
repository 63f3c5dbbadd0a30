#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "part_runner.hpp"

namespace piggyback::content {

/// What the players of a plan see.
struct Views {
    /// The world as one player's machine predicts it.
    std::function<const sim::World&(sim::PlayerId)> of;
    const sim::World& confirmed;

    /// Without a network, everyone sees the true world.
    static Views all_of(const sim::World& world) {
        return {[&world](sim::PlayerId /*id*/) -> const sim::World& { return world; }, world};
    }
};

/// A whole party's progress through a plan: the line that it is on, and how far each player is with its part.
class PlanRunner {
public:
    /// `level` must outlive this. Throws BadMap, naming the line, for a plan that cannot be read.
    PlanRunner(const Level& level, const sim::World& start);

    /// Everyone's next keys. Each player acts, and judges when it is done, by its own view: over a network, a friend's
    /// view may skip the step at which an action ends.
    sim::Inputs steer(const Views& views);
    /// The plan's line that is being followed, from 1; or 0 once the plan has run out.
    int line() const;
    /// Everyone's number and place, in the plan's terms.
    std::string describe(const sim::World& world) const;

private:
    PlanContext context(const Views& views, int number = 1) const;
    bool execute(const Statement& statement, const Views& views, sim::Inputs& inputs);
    bool run_parts(const Statement& statement, const Views& views, sim::Inputs& inputs);
    void assign_parts(const Statement& statement, const Views& views);
    void renumber(const Views& views, Statement::Order order);

    const Level& level_;
    std::vector<Statement> script_;
    std::size_t next_ = 0;
    std::vector<sim::PlayerId> ids_by_number_;
    std::map<std::string, double> variables_;
    std::vector<PartRunner> parts_;
};

}  // namespace piggyback::content
