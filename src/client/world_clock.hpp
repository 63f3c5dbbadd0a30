#pragma once

#include <deque>
#include <optional>

#include "piggyback/client/news.hpp"

namespace piggyback::client {

/// Recent one-way delays. They are measured between two unrelated clocks, so only their sums and differences are real.
class DelayWindow {
public:
    void add(Time delay, Time now);
    bool empty() const { return samples_.empty(); }

    Time fastest() const { return fastest_; }
    Time typical() const { return typical_; }
    /// The 95th percentile, without outliers that are too long to be worth delaying everything for.
    Time worst() const { return worst_; }

private:
    struct Sample {
        Time delay;
        Time taken;
    };

    void summarise();

    std::deque<Sample> samples_;
    Time fastest_{};
    Time typical_{};
    Time worst_{};
};

/// Says which moments of the world to show. Both are counted in steps, with a fraction.
class WorldClock {
public:
    void note_echo(const wire::Echo& echo, Time arrived);
    /// What happened at `step` became known at `arrived`.
    void note_arrival(sim::Step step, Time arrived);
    void note_loss(double loss) { loss_ = loss; }

    /// Call once a frame, after the first snapshot. The moments drift to where they belong, so that motion stays even.
    void tune(Time now);
    bool is_set() const { return ahead_.has_value(); }

    /// A key change sent now reaches the server before this moment's step runs.
    double predicted(Time now) const;
    /// The snapshots for the steps on both sides of this moment have arrived.
    double interpolated(Time now) const;

    Time input_margin() const { return input_margin_; }
    Time interpolation_delay() const { return interpolation_delay_; }

private:
    DelayWindow up_;
    DelayWindow down_;
    double loss_ = 0;
    /// World time less local time, for each of the two moments.
    std::optional<Time> ahead_;
    Time behind_{};
    /// No echo has come yet, so the upward delay is unmeasured.
    bool up_is_guessed_ = true;
    Time last_tuned_{};
    Time input_margin_{};
    Time interpolation_delay_{};
};

}  // namespace piggyback::client
