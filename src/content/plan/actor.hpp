#pragma once

#include <optional>

#include "script.hpp"
#include "sight.hpp"

namespace piggyback::content {

/// One player's way through its part of a line. It steers by what it sees, so it copes with being late or jostled.
class Actor {
public:
    Actor() = default;
    /// The part is shared by the players from `first` to `last`.
    Actor(const Part& part, int first, int last, sim::Step now)
        : part_(&part), first_(first), last_(last), began_(now) {}

    /// Nothing, once the part is done.
    std::optional<sim::Keys> keys(Sight sight);

private:
    std::optional<sim::Keys> perform(const Action& action, const Sight& sight);
    std::optional<sim::Keys> travel(const Sight& sight, double column, Action::Verb verb);
    std::optional<sim::Keys> leap(const Sight& sight, double column);
    std::optional<sim::Keys> build_tower(const Sight& sight) const;

    const Part* part_ = nullptr;
    int first_ = 0;
    int last_ = 0;
    std::size_t done_ = 0;
    sim::Step began_ = 0;
    bool took_off_ = false;
    sim::Step blocked_steps_ = 0;
};

}  // namespace piggyback::content
