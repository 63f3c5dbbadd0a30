#pragma once

#include <algorithm>

#include "piggyback/wire/detail/seats.hpp"

namespace piggyback::game {

/// Someone alone in a level gets a second character, the twin. This decides which of the two their keys steer.
class Twin {
public:
    /// Whether this machine has the party's twin.
    static bool is_at(const wire::Roster& roster) {
        return roster.twin != 0 && std::ranges::count(wire::seats_of(roster), roster.twin) > 0;
    }

    void swap() { swapped_ = !swapped_; }
    void unswap() { swapped_ = false; }

    /// Whether the keys now steer `id`, which is one of this machine's characters.
    bool steers(sim::PlayerId id, const wire::Roster& roster) const {
        return !is_at(roster) || (is_bot ? !roster.is_twin(id) : both || roster.is_twin(id) == swapped_);
    }

    /// Those who sit out or are away keep their own keys, with which they come back.
    sim::SlotKeys share(sim::SlotKeys keys, const wire::Roster& roster) const {
        if (!is_at(roster)) return keys;
        const sim::SlotSeats seats = wire::seats_of(roster);
        const auto takes_part = [&](int slot) {
            const auto member = std::ranges::find(roster.members, seats.at(slot), &wire::Member::id);
            return member == roster.members.end() || (!member->sits_out && !member->away);
        };
        sim::Keys held = 0;
        for (int slot = 0; slot < sim::kSlots; ++slot) {
            if (takes_part(slot)) held |= keys.at(slot);
        }
        for (int slot = 0; slot < sim::kSlots; ++slot) {
            if (takes_part(slot)) keys.at(slot) = seats.at(slot) != 0 && steers(seats.at(slot), roster) ? held : 0;
        }
        return keys;
    }

    /// The keys steer both at once.
    bool both = false;
    /// A bot steers the twin instead.
    bool is_bot = false;

private:
    bool swapped_ = false;
};

}  // namespace piggyback::game
