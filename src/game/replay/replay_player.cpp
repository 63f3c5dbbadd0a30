#include "replay/replay_player.hpp"

#include <algorithm>
#include <cmath>

namespace piggyback::game {
namespace {

/// Steps, each counted once for every player and prop in it.
constexpr std::ptrdiff_t kWorkInFrame = 20'000;

}  // namespace

ReplayPlayer::ReplayPlayer(std::shared_ptr<const content::Replay> replay)
    : replay_(std::move(replay)),
      playback_(replay_->level->rules, replay_->recording),
      before_(playback_.world()),
      length_(replay_->recording.ticks) {
    advance(0);
}

void ReplayPlayer::seek(sim::Step tick) {
    target_ = std::clamp<sim::Step>(tick, 0, length_);
    along_ = 1;
    playback_.skip_toward(target_);
    before_ = playback_.world();
}

void ReplayPlayer::toggle_pause() {
    paused_ = is_playing();
    if (target_ == length_) seek(0);
}

void ReplayPlayer::advance(double seconds) {
    if (is_playing() && playback_.tick() == target_) {
        along_ += seconds * speed * sim::kStepsInSecond;
        const double whole = std::max(0.0, std::ceil(along_) - 1);
        along_ -= whole;
        target_ = std::min(target_ + static_cast<sim::Step>(whole), length_);
    }
    for (std::ptrdiff_t work = 0; playback_.tick() < target_ && work < kWorkInFrame;) {
        before_ = playback_.world();
        work += 1 + std::ssize(before_.players) + std::ssize(before_.props) / 4;
        // A damaged replay is shown as far as it goes.
        if (!playback_.step()) target_ = length_ = playback_.tick();
    }
    view_ = client::view_between(replay_->level->rules, before_, playback_.world(), target_ == length_ ? 1 : along_);
    if (is_playing()) return;
    for (client::Character& character : view_.bodies) character.walking = false;
}

}  // namespace piggyback::game
