#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace piggyback::platform {

/// Plays the WAV files of one folder by name. It is silent while there is no sound device, and plays again
/// once there is one.
class Audio {
public:
    explicit Audio(const std::filesystem::path& folder);
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;
    ~Audio();

    void play(const std::string& name);
    /// `pan` is from -1, on the left, to 1.
    void play_at(const std::string& name, double pan);
    /// The piece is turned down for as long as this lasts.
    void play_over_music(const std::string& name);
    /// Loops a WAV file, in place of any piece.
    void loop_music(const std::string& name);
    /// Cross-fades to one of the pieces in the folder "music" beside that of the WAV files, and loops it.
    void play_piece(const std::string& name);
    void pause_music(bool is_paused);
    /// From 0 to 1.
    void set_volumes(double effects, double music);

private:
    class Device;
    std::unique_ptr<Device> device_;
};

}  // namespace piggyback::platform
