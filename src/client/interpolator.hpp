#pragma once

#include <deque>
#include <vector>

#include "piggyback/client/client.hpp"

namespace piggyback::client {

/// Plays plain snapshots back evenly. They carry no time, so each is given the time at which it would have arrived
/// with no jitter, and the playback runs behind by enough to cover the worst recent lateness.
class Interpolator {
public:
    void add(const wire::StateShort& state, Time arrived);
    std::vector<Character> bodies(Time now);
    Time delay() const { return delay_; }

private:
    struct Keyframe {
        Time due{};
        /// In order of id.
        std::vector<Character> bodies;
    };

    Time due_time(Time arrived);
    void tune_delay(Time now);

    std::deque<Keyframe> keyframes_;
    std::deque<Time> lateness_;
    Time delay_ = 2 * wire::kPlainPeriod;
    Time last_frame_{};
};

}  // namespace piggyback::client
