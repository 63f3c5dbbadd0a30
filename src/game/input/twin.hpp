#pragma once

#include <algorithm>

#include "piggyback/wire/messages.hpp"

namespace piggyback::game {

/// Someone alone in a level gets a second character, the twin. This decides which of the two their keys steer.
class Twin {
public:
    /// Whether this machine has the party's twin.
    static bool is_at(const wire::Roster& roster) {
        return roster.twin != 0 && std::ranges::count(roster.seats, roster.twin) > 0;
    }

    void swap() { swapped_ = !swapped_; }

    /// Whether the keys now steer `id`, which is one of this machine's characters.
    bool steers(sim::PlayerId id, const wire::Roster& roster) const {
        return !is_at(roster) || both || roster.is_twin(id) == swapped_;
    }

    sim::CouchKeys share(sim::CouchKeys keys, const wire::Roster& roster) const {
        if (!is_at(roster)) return keys;
        sim::Keys held = 0;
        for (const sim::Keys each : keys) held |= each;
        for (int slot = 0; slot < sim::kCouchSlots; ++slot) {
            keys.at(slot) = roster.seats.at(slot) != 0 && steers(roster.seats.at(slot), roster) ? held : 0;
        }
        return keys;
    }

    /// The keys steer both at once.
    bool both = false;

private:
    bool swapped_ = false;
};

}  // namespace piggyback::game
