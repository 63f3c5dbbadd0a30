#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <mutex>
#include <span>
#include <string>
#include <utility>

namespace piggyback::platform {

struct Piece {
    /// Until it first goes back.
    double seconds = 0;
    /// Fills the samples, left and right in turn, with what comes next at that many frames a second. It never ends.
    std::function<void(int rate, std::span<float> samples)> play;
};

/// Opens what scripts/make_music.py wrote as NAME.piece in that folder. Throws if it cannot.
Piece open_piece(const std::filesystem::path& folder, const std::string& name);

/// Fades from piece to piece. It has no device and no clock: one thread may `render` while another does the rest.
class MusicMixer {
public:
    static constexpr double kCrossFadeSeconds = 1.2;
    static constexpr double kDuckedGain = 0.2;
    /// One of the last so many pieces goes on from where it was left, so that short rounds do not all hear its start.
    static constexpr std::size_t kKeptPieces = 4;

    explicit MusicMixer(std::function<Piece(const std::string& name)> open) : open_(std::move(open)) {}

    /// If the piece cannot be opened, this throws and nothing changes.
    void fade_to(const std::string& name);
    /// Keeps the music low for so long.
    void duck(double seconds);
    /// The music falls silent at once, and keeps its place.
    void pause(bool is_paused);
    /// From 0 to 1.
    void set_volume(double volume);

    /// Left and right in turn.
    void render(int rate, std::span<std::int16_t> samples);

private:
    struct Deck {
        std::string name;
        Piece piece;
        /// How far it has faded in, from 0 to 1.
        double presence = 0;
    };

    void render_block(int rate, std::span<std::int16_t> samples);
    double gain() const { return volume_ * ducking_ * unpaused_; }

    std::function<Piece(const std::string& name)> open_;

    /// Guards all the rest.
    std::mutex mutex_;
    /// The first fades in, and the others out.
    std::list<Deck> decks_;
    double wanted_volume_ = 1;
    double duck_seconds_ = 0;
    bool is_paused_ = false;
    /// These follow those three without a click.
    double volume_ = 1;
    double ducking_ = 1;
    double unpaused_ = 1;
};

}  // namespace piggyback::platform
