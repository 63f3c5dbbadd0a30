#pragma once

#include <functional>
#include <string>
#include <utility>

#include "piggyback/platform/audio.hpp"

namespace piggyback::game {

/// Also that of the menus and the playground.
inline constexpr const char* kTitleMusic = "title";

/// One window's sound effects and music, by their names in assets/sounds and assets/music.
class Sounds {
public:
    Sounds(platform::Audio& audio, std::function<bool()> is_audible)
        : audio_(audio), is_audible_(std::move(is_audible)) {}

    /// `pan` is from -1, on the left, to 1. A fanfare is always in the middle, and the music ducks under it.
    void play(const std::string& name, double pan = 0) {
        if (is_audible_()) is_fanfare(name) ? audio_.play_over_music(name) : audio_.play_at(name, pan);
    }

    /// Asking again for the piece that is playing changes nothing.
    void play_music(const std::string& piece) {
        music_ = piece;
        audio_.play_piece(piece);
    }
    const std::string& music() const { return music_; }

    /// The music stands still until this is called with false.
    void hush_music(bool is_hushed) { audio_.pause_music(is_hushed); }

private:
    static bool is_fanfare(const std::string& name) {
        return name == "cleared" || name == "world-done" || name == "podium" || name == "champion";
    }

    platform::Audio& audio_;
    std::function<bool()> is_audible_;
    std::string music_;
};

}  // namespace piggyback::game
