#include "piggyback/platform/audio.hpp"

#include <SDL_mixer.h>
#include <spdlog/spdlog.h>

#include <map>

#include "sdl.hpp"

namespace piggyback::platform {
namespace {

/// About 12 ms, so that a jump is heard when it is seen.
constexpr int kBufferSamples = 512;

struct Mixer {
    Mixer() = default;
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer() { Mix_CloseAudio(); }
};

}  // namespace

struct Audio::Device {
    Mixer mixer;
    std::filesystem::path folder;
    std::map<std::string, std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)>> effects;
    std::unique_ptr<Mix_Music, void (*)(Mix_Music*)> music{nullptr, Mix_FreeMusic};

    std::string path(const std::string& name) const { return (folder / (name + ".wav")).string(); }
};

Audio::Audio(const std::filesystem::path& folder) {
    if (Mix_OpenAudio(44'100, MIX_DEFAULT_FORMAT, 2, kBufferSamples) != 0) {
        spdlog::info("playing without sound: {}", SDL_GetError());
        return;
    }
    device_ = std::make_unique<Device>();
    device_->folder = folder;
}

Audio::~Audio() = default;

void Audio::play(const std::string& name) {
    if (!device_) return;
    if (!device_->effects.contains(name)) {
        Mix_Chunk* chunk = checked(Mix_LoadWAV(device_->path(name).c_str()), "load the sound " + name);
        device_->effects.try_emplace(name, chunk, Mix_FreeChunk);
    }
    Mix_PlayChannel(-1, device_->effects.at(name).get(), 0);
}

void Audio::loop_music(const std::string& name) {
    if (!device_) return;
    device_->music.reset(checked(Mix_LoadMUS(device_->path(name).c_str()), "load the music " + name));
    Mix_PlayMusic(device_->music.get(), -1);
}

void Audio::set_volumes(double effects, double music) {
    if (!device_) return;
    Mix_Volume(-1, static_cast<int>(effects * MIX_MAX_VOLUME));
    Mix_VolumeMusic(static_cast<int>(music * MIX_MAX_VOLUME));
}

}  // namespace piggyback::platform
