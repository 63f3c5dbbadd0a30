#pragma once

#include <functional>
#include <string>
#include <utility>

#include "piggyback/platform/audio.hpp"

namespace piggyback::game {

/// One window's sound effects, by their names in assets/sounds.
class Sounds {
public:
    Sounds(platform::Audio& audio, std::function<bool()> is_audible)
        : audio_(audio), is_audible_(std::move(is_audible)) {}

    void play(const std::string& name) {
        if (is_audible_()) audio_.play(name);
    }

    /// The music stands still until this is called with false.
    void hush_music(bool is_hushed) { audio_.pause_music(is_hushed); }

private:
    platform::Audio& audio_;
    std::function<bool()> is_audible_;
};

}  // namespace piggyback::game
