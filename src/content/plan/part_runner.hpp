#pragma once

#include <optional>

#include "context.hpp"
#include "piggyback/content/detail/bot_friend.hpp"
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
    /// What the last call was after.
    const Wish& wish() const { return wish_; }

private:
    std::optional<sim::Keys> perform(const Action& action, const PlanContext& context);
    std::optional<sim::Keys> walk_to(const PlanContext& context, double column, Action::Verb verb);
    std::optional<sim::Keys> move_to(const PlanContext& context, double column, double row);
    std::optional<sim::Keys> jump_to(const PlanContext& context, double column);
    std::optional<sim::Keys> mount(const PlanContext& context, const sim::Player& carrier);
    std::optional<sim::Keys> build_tower(const PlanContext& context);
    /// How far from its place a player may be, who is that far from it now.
    double tolerance(const PlanContext& context, double off);
    /// Whether the present action only leads to a way point.
    bool walks_on() const;
    /// Nothing, once it is known that the player has come to rest there; until then, no keys.
    std::optional<sim::Keys> settle(const PlanContext& context) const;

    const Part* part_ = nullptr;
    int first_ = 0;
    int last_ = 0;
    std::size_t action_ = 0;
    sim::Step action_began_ = 0;
    bool took_off_ = false;
    /// It has been at the present action's place, and is only a little off if it is not there now.
    bool has_arrived_ = false;
    /// The last step for which a key was held.
    sim::Step moved_at_ = 0;
    sim::Step blocked_steps_ = 0;
    /// For how long it has tried in vain to get away from there.
    sim::Step stuck_steps_ = 0;
    sim::Length stuck_at_ = 0;
    Wish wish_;
};

}  // namespace piggyback::content
