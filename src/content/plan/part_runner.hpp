#pragma once

#include <optional>

#include "context.hpp"
#include "script.hpp"

namespace piggyback::content {

/// Runs one player's actions on one line of a plan. It steers by the world, so it copes with being late or pushed.
class PartRunner {
public:
    PartRunner() = default;
    /// The part is shared by the players from `first` to `last`.
    PartRunner(const Part& part, int first, int last, sim::Step now)
        : part_(&part), first_(first), last_(last), action_began_(now) {}

    /// The keys to hold, or nothing once all the actions are done.
    std::optional<sim::Keys> keys(PlanContext context);

private:
    std::optional<sim::Keys> perform(const Action& action, const PlanContext& context);
    std::optional<sim::Keys> walk_to(const PlanContext& context, double column, Action::Verb verb);
    std::optional<sim::Keys> jump_to(const PlanContext& context, double column);
    std::optional<sim::Keys> build_tower(const PlanContext& context) const;

    const Part* part_ = nullptr;
    int first_ = 0;
    int last_ = 0;
    std::size_t action_ = 0;
    sim::Step action_began_ = 0;
    bool took_off_ = false;
    sim::Step blocked_steps_ = 0;
};

}  // namespace piggyback::content
