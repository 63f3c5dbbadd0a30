#pragma once

#include <memory>
#include <vector>

#include "window/game_window.hpp"

namespace piggyback::game {

using GameWindows = std::vector<std::unique_ptr<GameWindow>>;

/// `count` places in `desktop`, each 16:9 and clear of the others' title bars, as large as they can be.
std::vector<platform::Rect> tile(const platform::Rect& desktop, int count);

/// Several joined windows in one process, of which the first is the host.
class Playtest {
public:
    Playtest(App& app, GameWindows& windows);

    /// Returns whether the event was one of the play-test's keys.
    bool handle(GameWindow& window, const platform::Event& event, Time now);
    /// Call before each frame.
    void update();

private:
    void set_mirroring(bool on);

    GameWindows& windows_;
    /// Guests join one at a time, so that each window's number is its player's id.
    std::size_t joining_ = 0;
};

}  // namespace piggyback::game
