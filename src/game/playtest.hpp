#pragma once

#include <memory>
#include <vector>

#include "station.hpp"

namespace piggyback::game {

using Stations = std::vector<std::unique_ptr<Station>>;

/// `count` places in `desktop`, each 16:9 and clear of the others' title bars, as large as they can be.
std::vector<platform::Rect> tile(const platform::Rect& desktop, int count);

/// Several joined windows in one process, of which the first is the host.
class Playtest {
public:
    Playtest(Shared& shared, Stations& stations);

    /// Returns whether the event was one of the play-test's keys.
    bool handle(Station& station, const platform::Event& event, Time now);
    /// Call before each frame.
    void update();

private:
    void set_mirroring(bool on);

    Stations& stations_;
    /// Guests join one at a time, so that each window's number is its player's id.
    std::size_t joining_ = 0;
};

}  // namespace piggyback::game
