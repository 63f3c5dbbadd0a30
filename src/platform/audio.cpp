#include "piggyback/platform/audio.hpp"

#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include <condition_variable>
#include <latch>
#include <map>
#include <mutex>
#include <thread>
#include <utility>

#include "piggyback/platform/detail/music_mixer.hpp"
#include "piggyback/platform/detail/pan.hpp"
#include "piggyback/platform/detail/thread_scope.hpp"
#include "sdl.hpp"

namespace piggyback::platform {
namespace {

/// About 12 ms, so that a jump is heard when it is seen.
constexpr int kBufferSamples = 512;
/// Between tries to open a device. One that was there a moment ago is likely to be back soon.
constexpr std::chrono::seconds kRetryLost{1};
constexpr std::chrono::seconds kRetryAbsent{5};

/// SDL converts from stereo to whatever the device has.
bool open_mixer() {
    return Mix_OpenAudioDevice(44'100, AUDIO_S16SYS, 2, kBufferSamples, nullptr, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
}

/// A sound server that was restarted needs a new connection. `driver` is the last that worked, if any did: another,
/// such as ALSA, could take the sound card from the server before that is back.
bool reopen_mixer(const char* driver) {
    return SDL_AudioInit(driver) == 0 && SDL_GetNumAudioDevices(0) != 0 && open_mixer();
}

}  // namespace

/// Opening a device can take seconds, so a thread of its own does that, at first and whenever the device is lost.
class Audio::Device {
public:
    explicit Device(std::filesystem::path folder) : folder_(std::move(folder)) {
        SDL_AddEventWatch(on_event, this);
        keeper_ = std::jthread([this](const std::stop_token& stop) { keep_open(stop); });
        tried_.wait();
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() { SDL_DelEventWatch(on_event, this); }

    void play(const std::string& name, double pan) {
        const std::scoped_lock lock(mutex_);
        if (!is_open_) return;
        Mix_Chunk& chunk = effect(name);
        const int channel = Mix_GroupAvailable(-1);
        if (channel < 0) return;
        const auto [left, right] = pan_levels(pan);
        Mix_SetPanning(channel, left, right);
        Mix_PlayChannel(channel, &chunk, 0);
    }

    void duck_under(const std::string& name) {
        constexpr double kFrameBytes = 2 * sizeof(std::int16_t);
        const std::scoped_lock lock(mutex_);
        if (is_open_ && volumes_.first > 0) pieces_.duck(effect(name).alen / kFrameBytes / rate_);
    }

    void play_piece(const std::string& name) {
        const std::scoped_lock lock(mutex_);
        if (std::exchange(piece_name_, name) == name) return;
        music_name_.clear();
        if (is_open_) start_piece();
    }

    void loop_music(const std::string& name) {
        const std::scoped_lock lock(mutex_);
        music_name_ = name;
        piece_name_.clear();
        if (is_open_ && !start_music()) fail("load the music " + name);
    }

    void pause_music(bool is_paused) {
        const std::scoped_lock lock(mutex_);
        pieces_.pause(is_paused);
        if (is_open_) is_paused ? Mix_PauseMusic() : Mix_ResumeMusic();
    }

    void set_volumes(double effects, double music) {
        const std::scoped_lock lock(mutex_);
        volumes_ = {effects, music};
        pieces_.set_volume(music);
        if (is_open_) apply_volumes();
    }

private:
    /// On one of SDL's threads. A device that was not in use is reported with no id.
    static int on_event(void* device, SDL_Event* event) {
        if (event->type != SDL_AUDIODEVICEREMOVED || event->adevice.which == 0) return 0;
        auto& self = *static_cast<Device*>(device);
        const std::scoped_lock lock(self.loss_mutex_);
        self.is_lost_ = true;
        self.loss_.notify_all();
        return 0;
    }

    /// On SDL's audio thread.
    static void on_music(void* device, Uint8* bytes, int size) {
        auto& self = *static_cast<Device*>(device);
        self.pieces_.render(self.rate_, {reinterpret_cast<std::int16_t*>(bytes), size / sizeof(std::int16_t)});
    }

    void keep_open(const std::stop_token& stop) {
        const ThreadScope scope;
        bool opened = open_mixer();
        opened ? resume() : spdlog::info("playing without sound: {}", SDL_GetError());
        tried_.count_down();
        for (const char* driver = nullptr;;) {
            if (opened) {
                driver = SDL_GetCurrentAudioDriver();
                wait_for_loss(stop);
                close();
            }
            if (!wait_to_retry(stop, driver != nullptr ? kRetryLost : kRetryAbsent)) break;
            opened = reopen_mixer(driver);
            if (!opened) continue;
            resume();
            spdlog::info("playing with sound");
        }
        // Windows wants its sound system ended by the thread that started it.
        if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_AudioQuit();
    }

    void wait_for_loss(const std::stop_token& stop) {
        std::unique_lock lock(loss_mutex_);
        if (loss_.wait(lock, stop, [this] { return is_lost_; })) spdlog::info("the sound device was lost");
    }

    /// Returns false when it is time to stop.
    bool wait_to_retry(const std::stop_token& stop, std::chrono::seconds delay) {
        std::unique_lock lock(loss_mutex_);
        loss_.wait_for(lock, stop, delay, [] { return false; });
        is_lost_ = false;
        return !stop.stop_requested();
    }

    void resume() {
        const std::scoped_lock lock(mutex_);
        is_open_ = true;
        Mix_QuerySpec(&rate_, nullptr, nullptr);
        apply_volumes();
        if (!piece_name_.empty()) start_piece();
        if (!music_name_.empty() && !start_music()) spdlog::warn("cannot load the music: {}", SDL_GetError());
    }

    /// Sounds are loaded in the device's format, which the next may not share.
    void close() {
        {
            const std::scoped_lock lock(mutex_);
            is_open_ = false;
        }
        Mix_HookMusic(nullptr, nullptr);
        music_.reset();
        effects_.clear();
        Mix_CloseAudio();
    }

    Mix_Chunk& effect(const std::string& name) {
        if (!effects_.contains(name)) {
            effects_.try_emplace(name, checked(Mix_LoadWAV(path(name).c_str()), "load the sound " + name),
                                 Mix_FreeChunk);
        }
        return *effects_.at(name);
    }

    /// Opening a piece takes longer than a frame, so another thread does it.
    void start_piece() {
        Mix_HookMusic(on_music, this);
        if (opener_.joinable()) opener_.join();
        opener_ = std::jthread([this, name = piece_name_] {
            try {
                pieces_.fade_to(name);
            } catch (const std::exception& error) {
                spdlog::warn("cannot play the music {}: {}", name, error.what());
            }
        });
    }

    bool start_music() {
        Mix_HookMusic(nullptr, nullptr);
        music_.reset(Mix_LoadMUS(path(music_name_).c_str()));
        return music_ && Mix_PlayMusic(music_.get(), -1) == 0;
    }

    void apply_volumes() const {
        Mix_Volume(-1, static_cast<int>(volumes_.first * MIX_MAX_VOLUME));
        Mix_VolumeMusic(static_cast<int>(volumes_.second * MIX_MAX_VOLUME));
    }

    std::string path(const std::string& name) const { return (folder_ / (name + ".wav")).string(); }

    const std::filesystem::path folder_;
    MusicMixer pieces_{[this](const std::string& name) { return open_piece(folder_ / "../music", name); }};

    /// Guards these, and while `is_open_` the mixer.
    std::mutex mutex_;
    bool is_open_ = false;
    std::map<std::string, std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>> effects_;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music_{nullptr, Mix_FreeMusic};
    /// At most one of these is set.
    std::string music_name_;
    std::string piece_name_;
    /// It changes only while no piece is being played.
    int rate_ = 0;
    std::jthread opener_;
    /// Of the effects and of the music.
    std::pair<double, double> volumes_{1, 1};

    /// Apart from `mutex_`, under which SDL's own locks are taken.
    std::mutex loss_mutex_;
    std::condition_variable_any loss_;
    bool is_lost_ = false;

    std::latch tried_{1};
    std::jthread keeper_;
};

Audio::Audio(const std::filesystem::path& folder) : device_(std::make_unique<Device>(folder)) {}

Audio::~Audio() = default;

void Audio::play(const std::string& name) {
    device_->play(name, 0);
}

void Audio::play_at(const std::string& name, double pan) {
    device_->play(name, pan);
}

void Audio::play_over_music(const std::string& name) {
    device_->play(name, 0);
    device_->duck_under(name);
}

void Audio::play_piece(const std::string& name) {
    device_->play_piece(name);
}

void Audio::loop_music(const std::string& name) {
    device_->loop_music(name);
}

void Audio::pause_music(bool is_paused) {
    device_->pause_music(is_paused);
}

void Audio::set_volumes(double effects, double music) {
    device_->set_volumes(effects, music);
}

}  // namespace piggyback::platform
