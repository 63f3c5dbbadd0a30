#pragma once

#include <functional>

#include "input/key_recorder.hpp"
#include "piggyback/platform/events.hpp"

namespace piggyback::game {

/// What a play-test adds to one window's input.
struct PlaytestInput {
    /// While set, it is given the input that reaches this window's players.
    std::function<void(const platform::Event&)> mirror;
    KeyRecorder recorder;
};

}  // namespace piggyback::game
