#pragma once

#include "piggyback/sim/recording.hpp"

namespace piggyback::sim {

/// A world whose every change is recorded, until the recording is full.
class Recorder {
public:
    /// The world is empty until the events that open a recording have been performed.
    Recorder(std::uint64_t seed, Step step) : recording_{seed} { world_.step = step; }
    /// Goes on from where `recording` led to `world`.
    Recorder(Recording recording, World world);

    /// Ignores an impossible event. Its tick is filled in.
    void perform(const Level& level, RecordedEvent event);
    void step(const Level& level, const Inputs& inputs);
    /// Goes back to `past`, the world as it was just before the step at `tick`.
    void rewind(Step tick, World past);
    void set_paused(bool paused) { world_.paused = paused; }

    const World& world() const { return world_; }
    const Recording& recording() const { return recording_; }

private:
    void note(RecordedEvent event);

    Recording recording_;
    World world_;
    Inputs noted_{};
};

}  // namespace piggyback::sim
