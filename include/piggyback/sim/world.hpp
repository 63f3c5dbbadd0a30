#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "piggyback/sim/keys.hpp"
#include "piggyback/sim/level.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

inline constexpr Length kWalkSpeed = 3 * kPixel;
inline constexpr Length kJumpSpeed = 816;
inline constexpr Length kGravity = 16;

enum class Leap : std::uint8_t { none, held, cut };

struct Player {
    PlayerId id = 0;
    /// The left edge and the feet.
    Length x = 0;
    Length y = 0;
    Length vy = 0;
    /// Standing on a solid or on a head.
    bool supported = false;
    /// Whose head, if any.
    PlayerId carrier = 0;
    bool facing_left = false;
    Keys held = 0;
    Leap leap = Leap::none;
    /// Steps left in which a jump is still allowed after walking off an edge.
    std::uint8_t coyote = 0;
    /// Steps left in which an early press of jump is still honoured.
    std::uint8_t jump_buffer = 0;

    constexpr Box box() const { return {x, y, x + kBodySize, y + kBodySize}; }
    bool operator==(const Player&) const = default;
};

struct World {
    Step step = 0;
    /// In rising order of id.
    std::vector<Player> players;

    const Player* find(PlayerId id) const;
    bool operator==(const World&) const = default;
};

/// Indexed by player id.
using Inputs = std::array<Keys, kMaxPlayers + 1>;

/// Advances `world` by kStepTime.
void step(World& world, const Level& level, const Inputs& inputs);

/// Adds a player under the lowest free id, at the free spot that `dice` picks. The world must not be full.
PlayerId join(World& world, const Level& level, std::uint32_t dice);
void leave(World& world, PlayerId id);

/// Equal for equal worlds on every platform.
std::uint64_t hash(const World& world);

}  // namespace piggyback::sim
