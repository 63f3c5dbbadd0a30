#include "piggyback/platform/detail/music_mixer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace piggyback::platform {
namespace {

/// Gains are worked out once for so many samples, and go straight from one to the next.
constexpr std::size_t kBlockSamples = 512;
constexpr double kCutSeconds = 0.03;
constexpr double kDuckSeconds = 0.1;
constexpr double kRecoverySeconds = 1;

double moved_towards(double value, double goal, double most) {
    return std::clamp(goal, value - most, value + most);
}

/// Two pieces whose presences add up to 1 keep their power.
double fade_gain(double presence) {
    return std::sin(presence * std::numbers::pi / 2);
}

}  // namespace

void MusicMixer::fade_to(const std::string& name) {
    // Opening and freeing a piece take too long to keep the sound waiting.
    std::list<Deck> aside;
    std::unique_lock lock(mutex_);
    if (const auto kept = std::ranges::find(decks_, name, &Deck::name); kept != decks_.end())
        return decks_.splice(decks_.begin(), decks_, kept);
    const double presence = decks_.empty() ? 1 : 0;
    lock.unlock();
    aside.push_back({name, open_(name), presence});
    lock.lock();
    decks_.splice(decks_.begin(), aside);
    while (decks_.size() > kKeptPieces && decks_.back().presence == 0)
        aside.splice(aside.begin(), decks_, std::prev(decks_.end()));
}

void MusicMixer::duck(double seconds) {
    const std::scoped_lock lock(mutex_);
    duck_seconds_ = std::max(duck_seconds_, seconds);
}

void MusicMixer::pause(bool is_paused) {
    const std::scoped_lock lock(mutex_);
    is_paused_ = is_paused;
}

void MusicMixer::set_volume(double volume) {
    const std::scoped_lock lock(mutex_);
    wanted_volume_ = volume;
    if (decks_.empty()) volume_ = volume;
}

void MusicMixer::render(int rate, std::span<std::int16_t> samples) {
    const std::scoped_lock lock(mutex_);
    for (std::size_t at = 0; at < samples.size(); at += kBlockSamples)
        render_block(rate, samples.subspan(at, std::min(kBlockSamples, samples.size() - at)));
}

void MusicMixer::render_block(int rate, std::span<std::int16_t> samples) {
    const std::size_t count = samples.size();
    const double seconds = static_cast<double>(count) / 2 / rate;
    const double gain_before = gain();
    volume_ = moved_towards(volume_, wanted_volume_, seconds / kCutSeconds);
    unpaused_ = moved_towards(unpaused_, is_paused_ ? 0 : 1, seconds / kCutSeconds);
    ducking_ = duck_seconds_ > 0 ? moved_towards(ducking_, kDuckedGain, seconds / kDuckSeconds)
                                 : moved_towards(ducking_, 1, seconds / kRecoverySeconds);
    duck_seconds_ = std::max(0.0, duck_seconds_ - seconds);

    std::array<float, kBlockSamples> played{};
    std::array<double, kBlockSamples> sum{};
    for (Deck& deck : decks_) {
        const double from = gain_before * fade_gain(deck.presence);
        deck.presence = moved_towards(deck.presence, &deck == &decks_.front() ? 1 : 0, seconds / kCrossFadeSeconds);
        const double to = gain() * fade_gain(deck.presence);
        if (from == 0 && to == 0) continue;
        deck.piece.play(rate, std::span(played).first(count));
        const double step = (to - from) / static_cast<double>(count);
        for (std::size_t at = 0; at < count; ++at) sum[at] += played[at] * (from + step * static_cast<double>(at));
    }
    for (std::size_t at = 0; at < count; ++at)
        samples[at] = static_cast<std::int16_t>(std::clamp(sum[at], -1.0, 1.0) * INT16_MAX);
}

}  // namespace piggyback::platform
