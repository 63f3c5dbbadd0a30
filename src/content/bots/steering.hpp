#pragma once

#include <optional>

#include "bots/sight.hpp"

namespace piggyback::content::bots {

/// Finds a bot's way from footing to footing, and presses its keys no faster than a thumb could.
class Steering {
public:
    /// Call for each step.
    sim::Keys keys(Sight& sight, const Intent& intent);

private:
    struct Move {
        double x = 0;
        bool jumps = false;
    };

    Move on_foot(const Sight& sight, Place goal);
    double in_air(const Sight& sight, Place goal) const;
    sim::Keys walk(double off);
    sim::Keys jump(const sim::Player& self, bool is_wanted, std::optional<double> height);

    /// What it has jumped or dropped toward.
    std::optional<sim::versus::Footing> landing_;
    int way_ = 0;
    /// Steps since each of these last changed.
    int way_age_ = 0;
    int jump_age_ = 0;
    bool holds_jump_ = false;
    sim::Length last_x_ = 0;
    int blocked_for_ = 0;
    /// Steps for which it will not jump, unless a pit makes it.
    int stays_low_ = 0;
    /// Steps for which no jump has helped either; below 0 while it backs off.
    int stuck_for_ = 0;
};

}  // namespace piggyback::content::bots
