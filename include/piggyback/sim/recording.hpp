// A stretch of play as its inputs, from which the rules compute every world again.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "piggyback/sim/detail/renamed.hpp"
#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

/// A recording that has reached either of these takes no more.
inline constexpr std::size_t kMostEvents = 500'000;
inline constexpr Step kMostTicks = std::chrono::hours(24) / kStepTime;

/// Anything that changes a world from outside, or a player's name.
struct RecordedEvent {
    /// A recording opens with a `cast` for each player who is there at the start, and then `begin`, or `carry_over` for
    /// an edited level.
    /// The numbers travel on the wire, and never change.
    enum class What : std::uint8_t {
        keys,
        name,
        cast,
        begin,
        carry_over,
        join,
        leave,
        drop_out,
        come_back,
        rewind,
        retry,
        go_to_leg
    };

    /// How many steps had been played before it. Pauses do not count.
    Step tick = 0;
    What what = What::keys;
    PlayerId id = 0;
    /// The keys; the tick to rewind to; the leg to go to; 1 if whoever retries is to lead; the dice for a join in the
    /// playground; or, with `y`, where one who is cast stood. Before `begin`, it is the same for all who are cast at
    /// one screen, and in a level with legs the least starts last.
    std::int32_t value = 0;
    Length y = 0;
    std::string name;

    bool operator==(const RecordedEvent&) const = default;
};

struct Recording {
    std::uint64_t seed = 0;
    Step ticks = 0;
    /// The events, in the order in which they happened.
    std::vector<RecordedEvent> deeds;
    PIGGYBACK_RENAMED(deeds, events)

    bool is_full() const { return events().size() >= kMostEvents || ticks >= kMostTicks; }
    bool operator==(const Recording&) const = default;
};

/// Applies an event that changes the world at once. Returns false, having done nothing, for an impossible one.
bool perform(World& world, const Level& level, const RecordedEvent& event, std::uint64_t seed);

/// Plays a recording, from whatever source. The level and the recording must outlive it.
class Playback {
public:
    Playback(const Level& level, const Recording& recording);

    /// Returns false at the end, or at an impossible event.
    bool step();
    /// Goes to the latest moment that it remembers up to `tick`, if that is nearer to it. Stepping does the rest.
    void skip_toward(Step tick);

    const World& world() const { return now_.world; }
    Step tick() const { return now_.tick; }
    std::string name_of(PlayerId id) const;
    /// The event that stopped it, if one did.
    const RecordedEvent* impossible() const { return impossible_; }

private:
    struct Moment {
        Step tick = 0;
        World world;
        Inputs inputs{};
        std::size_t next_event = 0;
    };

    void catch_up();
    bool play(const RecordedEvent& event);

    const Level& level_;
    const Recording& recording_;
    Moment now_;
    bool has_begun_ = false;
    const RecordedEvent* impossible_ = nullptr;
    /// Copies of the playback's state at regular intervals, for seeking.
    std::vector<Moment> bookmarks_;
    /// The world at each tick that the recording rewinds to.
    std::map<Step, World> rewound_to_;
    /// By player, and the tick from which it holds.
    std::map<std::pair<PlayerId, Step>, std::string> names_;
};

// The names in 1.0.0.
using Deed = RecordedEvent;
inline constexpr std::size_t kMostDeeds = kMostEvents;

}  // namespace piggyback::sim
