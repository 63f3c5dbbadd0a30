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

    /// `pan` is from -1, on the left, to 1.
    void play(const std::string& name, double pan = 0) {
        if (is_audible_()) audio_.play_at(name, pan);
    }

    /// Asking again for the piece that is playing changes nothing.
    void play_music(const std::string& piece) { music_ = piece; }
    const std::string& music() const { return music_; }

    /// The music stands still until this is called with false.
    void hush_music(bool is_hushed) { audio_.pause_music(is_hushed); }

private:
    platform::Audio& audio_;
    std::function<bool()> is_audible_;
    std::string music_;
};

}  // namespace piggyback::game
