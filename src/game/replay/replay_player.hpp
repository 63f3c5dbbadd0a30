#pragma once

#include <memory>

#include "piggyback/client/view.hpp"
#include "piggyback/content/replay.hpp"

namespace piggyback::game {

/// Runs a replay at any speed, and from any point.
class ReplayPlayer {
public:
    explicit ReplayPlayer(std::shared_ptr<const content::Replay> replay);

    /// A far seek is spread over several calls, so that no frame is late.
    void advance(double seconds);
    void seek(sim::Step tick);
    /// At the end, it starts again.
    void toggle_pause();

    const client::View& view() const { return view_; }
    std::string name_of(sim::PlayerId id) const { return playback_.name_of(id); }
    /// Where it is, or is on its way to.
    sim::Step position() const { return target_; }
    sim::Step length() const { return length_; }
    bool is_playing() const { return !paused_ && target_ < length_; }

    double speed = 1;

private:
    std::shared_ptr<const content::Replay> replay_;
    sim::Playback playback_;
    sim::World before_;
    sim::Step length_;
    sim::Step target_ = 0;
    double along_ = 1;
    bool paused_ = false;
    client::View view_;
};

}  // namespace piggyback::game
