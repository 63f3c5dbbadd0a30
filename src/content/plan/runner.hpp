#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "part_runner.hpp"

namespace piggyback::content {

/// What the players of a plan see.
struct Views {
    using Source = std::function<const sim::World&(sim::PlayerId)>;

    /// The world as one player's machine predicts it, and as it was last confirmed there.
    Source predicted;
    Source confirmed;
    /// The player who is a person, if one is.
    sim::PlayerId person = 0;

    static Source always(const sim::World& world) {
        return [&world](sim::PlayerId /*id*/) -> const sim::World& { return world; };
    }

    /// Without a network, everyone sees the true world.
    static Views all_of(const sim::World& world) { return {always(world), always(world)}; }
};

/// What a plan can ask about how it is being played.
struct Occasion {
    bool is_alone = false;
    bool wants_truffle = false;
};

/// A whole party's progress through a plan: the line that it is on, and how far each player is with its part.
class PlanRunner {
public:
    /// It begins with the leg that `start` is at. `level` must outlive this. Throws BadMap, naming the line, for a plan
    /// that cannot be read.
    PlanRunner(const Level& level, const sim::World& start, Occasion occasion = {});

    /// The keys that everyone is to hold next, which under a jinx may be for another's piglet. Each player acts, and
    /// judges when it is done, by its own view: over a network, a friend's view may skip the step at which an action
    /// ends.
    sim::Inputs steer(const Views& views);
    /// The plan's line that is being followed, from 1; or 0 once the plan has run out.
    int line() const;
    /// The leg whose part of the plan that line is in, from 0.
    int leg() const { return leg_; }
    /// What that player's part asked at the last `steer`.
    Wish wish_of(sim::PlayerId id) const;
    /// Everyone's number and place, in the plan's terms.
    std::string describe(const sim::World& world) const;

private:
    void skip_to_leg(const Views& views, int leg);
    PlanContext context(const Views& views, int number = 1) const;
    bool execute(const Statement& statement, const Views& views, sim::Inputs& inputs);
    bool run_parts(const Statement& statement, const Views& views, sim::Inputs& inputs);
    void assign_parts(const Statement& statement, const Views& views);
    void renumber(const Views& views, Statement::Order order);

    const Level& level_;
    std::vector<Statement> script_;
    std::size_t next_ = 0;
    int leg_ = 0;
    std::vector<sim::PlayerId> ids_by_number_;
    std::map<std::string, double> variables_;
    std::vector<PartRunner> parts_;
};

}  // namespace piggyback::content
