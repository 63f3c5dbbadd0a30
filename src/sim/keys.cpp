#include "piggyback/sim/keys.hpp"

#include <bit>

namespace piggyback::sim {

void KeyCursor::advance(std::span<const KeyChange> changes, Step step) {
    std::uint32_t flipped = 0;
    for (const KeyChange& change : changes) {
        if (change.serial <= serial) continue;
        const std::uint32_t flips = std::bit_cast<std::uint32_t>(held) ^ std::bit_cast<std::uint32_t>(change.keys);
        if (change.step > step || (flips & flipped) != 0) return;
        flipped |= flips;
        serial = change.serial;
        held = change.keys;
    }
}

}  // namespace piggyback::sim
