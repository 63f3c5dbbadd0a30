// A stretch of play as what was done to it, from which the rules give every world again.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

/// A recording that has reached either of these takes no more.
inline constexpr std::size_t kMostDeeds = 500'000;
inline constexpr Step kMostTicks = std::chrono::hours(24) / kStepTime;

/// Anything that changes a world from outside, and who is who.
struct Deed {
    /// A recording opens with a `cast` for each player, and then `begin`, or `carry_over` for an edited level.
    enum class What : std::uint8_t { keys, name, cast, begin, carry_over, join, leave, drop_out, come_back, rewind };

    /// How many steps had been played before it. Pauses do not count.
    Step tick = 0;
    What what = What::keys;
    PlayerId id = 0;
    /// The keys; the tick to rewind to; the dice for a join in the playground; or, with `y`, where one who is cast
    /// stood.
    std::int32_t value = 0;
    Length y = 0;
    std::string name;

    bool operator==(const Deed&) const = default;
};

struct Recording {
    std::uint64_t seed = 0;
    Step ticks = 0;
    /// In order.
    std::vector<Deed> deeds;

    bool is_full() const { return deeds.size() >= kMostDeeds || ticks >= kMostTicks; }
    bool operator==(const Recording&) const = default;
};

/// Does those deeds that change the world at once. Returns false, having done nothing, for one that cannot be.
bool perform(World& world, const Level& level, const Deed& deed, std::uint64_t seed);

/// Plays a recording, from whatever source. The level and the recording must outlive it.
class Playback {
public:
    Playback(const Level& level, const Recording& recording);

    /// Returns false at the end, or at a deed that cannot be.
    bool step();
    /// Goes to the latest moment that it remembers up to `tick`, if that is nearer to it. Stepping does the rest.
    void skip_toward(Step tick);

    const World& world() const { return now_.world; }
    Step tick() const { return now_.tick; }
    std::string name_of(PlayerId id) const;
    /// The deed that stopped it, if one did.
    const Deed* impossible() const { return impossible_; }

private:
    struct Moment {
        Step tick = 0;
        World world;
        Inputs inputs{};
        std::size_t next_deed = 0;
    };

    void catch_up();
    bool play(const Deed& deed);

    const Level& level_;
    const Recording& recording_;
    Moment now_;
    bool has_begun_ = false;
    const Deed* impossible_ = nullptr;
    /// At even ticks, for seeking.
    std::vector<Moment> bookmarks_;
    /// For each tick that is rewound to.
    std::map<Step, World> rewound_to_;
    /// By player, and the tick from which it holds.
    std::map<std::pair<PlayerId, Step>, std::string> names_;
};

}  // namespace piggyback::sim
