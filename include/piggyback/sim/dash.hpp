// The endless run. The players stay in one screen's worth of world, and the course moves through it.
#pragma once

#include <optional>
#include <vector>

#include "piggyback/sim/tables.hpp"

namespace piggyback::sim {

/// The course is a row of short sections, called beats. Each follows from the seed, its number and where it starts.
struct Dash {
    std::uint32_t seed = 0;
    /// How far the course has moved, in the units of Length.
    std::int64_t distance = 0;
    /// The first beat that has not yet gone by, and where it starts along the course.
    std::int64_t beat = 0;
    std::int64_t beat_start = 0;
    /// One bit for each treat in sight that has been eaten, at its Thing::slot.
    std::uint64_t eaten = 0;
    /// How many have come out of a bubble in this stage.
    std::uint8_t returns = 0;
    Tally tally;

    bool operator==(const Dash&) const = default;
};

struct Thing {
    /// A prize is a treat that only a stack can reach.
    enum class What : std::uint8_t { bramble, thistle, brook, wasps, treat, prize };

    What what = What::treat;
    Box box;
    /// The same for as long as it is in sight. It picks the item, or the drawing.
    std::uint32_t roll = 0;
    /// For a treat, the number of its bit in Dash::eaten.
    int slot = 0;
    bool eaten = false;

    bool is_hazard() const { return what < What::treat; }
};

/// How far the course moves in one step, once it has gone `distance`. The speed never falls.
Length dash_speed(std::int64_t distance);
/// The hazards and treats on screen, from left to right, at their present places.
std::vector<Thing> things_in_sight(const Dash& dash);
/// Which of Tables::items a treat is. That goes by the present stage, and there is none in a stage without items.
std::optional<int> item_of(const Thing& treat, const Tables& tables, int stage);

}  // namespace piggyback::sim
