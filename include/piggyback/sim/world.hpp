#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "piggyback/sim/dash.hpp"
#include "piggyback/sim/effects.hpp"
#include "piggyback/sim/keys.hpp"
#include "piggyback/sim/level.hpp"
#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

/// The newest Level::rules_version. It rises with any change to what a step does, a new prop or mode too.
inline constexpr int kRulesVersion = 2;

inline constexpr Length kWalkSpeed = 3 * kPixel;
inline constexpr Length kJumpSpeed = 816;
inline constexpr Length kGravity = 16;

enum class Leap : std::uint8_t { none, held, cut };
/// `out` is after a fall or a hit, until the return at a checkpoint. Only those `here` are solid. One who is `aboard`
/// is inside the wagon that Player::carrier names.
enum class Presence : std::uint8_t { here, out, indoors, aboard };
inline constexpr std::uint8_t kStepsOut = 90;

struct Player {
    PlayerId id = 0;
    /// The left edge and the feet.
    Length x = 0;
    Length y = 0;
    Length vy = 0;
    /// Standing on a solid or on a head.
    bool supported = false;
    /// The player or prop that it stands on, or 0.
    BodyId carrier = 0;
    bool facing_left = false;
    Keys held = 0;
    Leap leap = Leap::none;
    /// Steps left in which a jump is still allowed after walking off an edge.
    std::uint8_t coyote = 0;
    /// Steps left in which an early press of jump is still honoured.
    std::uint8_t jump_buffer = 0;

    Presence presence = Presence::here;
    /// Steps until one who is out returns.
    std::uint8_t return_in = 0;
    bool climbing = false;
    /// The next player along the rope, if any.
    PlayerId tether = 0;
    /// The last checkpoint that this player touched; 0 is the start.
    BodyId checkpoint = 0;
    /// Steps left in which Dash's hazards do no harm.
    std::uint8_t safe_for = 0;

    // These are only for modes that keep a World::mode_state.
    /// Sideways speed besides walking, as after a shove. It fades.
    Length vx = 0;
    /// Steps left in which the keys do not move it.
    std::uint8_t stunned = 0;
    /// Steps until it can shove again.
    std::uint8_t cooldown = 0;
    /// From 1; 0 for someone who takes no part.
    std::uint8_t team = 0;
    std::uint8_t hearts = 0;
    bool ready = false;
    std::int32_t score = 0;
    /// Whatever else its mode keeps.
    std::int32_t mode_value = 0;

    Effects effects;

    constexpr Box box() const { return {x, y, x + side_of(effects.size), y + side_of(effects.size)}; }
    /// What its own player holds.
    constexpr Keys keys_down() const { return static_cast<Keys>(held ^ effects.swapped); }
    bool operator==(const Player&) const = default;
};

struct World {
    Step step = 0;
    /// In rising order of id.
    std::vector<Player> players;
    /// One for each of the level's props.
    std::vector<PropState> props;
    /// Steps played in this level. It stands still when the level is paused or cleared, and in the playground.
    Step clock = 0;
    bool paused = false;
    /// Its mode says that it is over.
    bool cleared = false;
    /// Players whose connection is lost wait in bubbles where they were. They do not count towards the size of the
    /// party, and nothing touches them.
    std::vector<Player> bubbles;
    std::optional<Dash> dash;
    /// Whatever else its mode keeps.
    std::vector<std::int32_t> mode_state;

    const Player* find(PlayerId id) const;
    const Player* find_bubble(PlayerId id) const;
    bool operator==(const World&) const = default;
};

/// Indexed by player id.
using Inputs = std::array<Keys, kMaxPlayers + 1>;

/// Advances `world` by kStepTime.
void step(World& world, const Level& level, const Inputs& inputs);

/// The start of a level, with these players in a row. Their ids rise. The seed lays out Dash's course.
World begin(const Level& level, std::span<const PlayerId> players, std::uint64_t seed = 0);
/// Adds a player who is not there yet: beside the hindmost of the party, or else at the free spot that `dice` picks.
void join(World& world, const Level& level, PlayerId id, std::uint32_t dice);
/// Removes a player. What the player carried goes to the nearest of the others.
void leave(World& world, const Level& level, PlayerId id);
/// As `leave`, but the player is kept in World::bubbles until the connection is back.
void drop_out(World& world, const Level& level, PlayerId id);
/// Takes a player out of its bubble, and puts it as near to the bubble as there is room.
void come_back(World& world, const Level& level, PlayerId id);
/// Starts `level`, which was edited, with everyone as near as can be to where they stood.
void carry_over(World& world, const Level& level);

/// Whether a prop's wires and on and off times have it working now: a gate opening, a fan blowing, a key there to take.
bool is_active(const World& world, const Level& level, int prop);
/// From a beam's source to whatever stops it.
Box ray_of(const World& world, const Level& level, int prop);
/// The only player who can use the prop, or 0 if anyone can.
PlayerId owner_of(const World& world, const Prop& prop);

/// Whether a world that came from elsewhere refers only to props that `level` has, and so can be stepped with it.
bool belongs_to(const World& world, const Level& level);
/// Equal for equal worlds on every platform.
std::uint64_t hash(const World& world);

}  // namespace piggyback::sim
