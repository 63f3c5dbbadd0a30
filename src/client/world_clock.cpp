#include "world_clock.hpp"

#include <algorithm>
#include <vector>

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr Time kWindow = 5s;
constexpr std::ptrdiff_t kSamplesToConfirmJump = 4;
/// A change this large is a clock that jumped, which is followed at once.
constexpr Time kClockJump = 300ms;
/// A larger error is corrected at once, as drifting would take seconds.
constexpr Time kLongestDrift = 100ms;
constexpr int kCoveredPercent = 95;
constexpr Time kOutlierDelay = 80ms;
constexpr Time kSafetyMargin = 2ms;
/// The repeat of a lost INPUT comes a frame later.
constexpr Time kRepeatTime = 17ms;

double to_steps(Time world_time) {
    return std::chrono::duration<double>(world_time) / sim::kStepTime;
}

Time drifted(Time current, Time wanted, Time most) {
    return std::chrono::abs(wanted - current) > kLongestDrift ? wanted
                                                              : std::clamp(wanted, current - most, current + most);
}

}  // namespace

void DelayWindow::add(Time delay, Time now) {
    samples_.push_back({delay, now});
    while (now - samples_.front().taken > kWindow) samples_.pop_front();
    const auto has_jumped = [this](const Sample& sample) {
        return std::chrono::abs(sample.delay - typical_) > kClockJump;
    };
    if (std::ssize(samples_) > kSamplesToConfirmJump &&
        std::all_of(samples_.end() - kSamplesToConfirmJump, samples_.end(), has_jumped)) {
        samples_.erase(samples_.begin(), samples_.end() - 1);
    }
    summarise();
}

void DelayWindow::summarise() {
    std::vector<Time> delays;
    delays.reserve(samples_.size());
    for (const Sample& sample : samples_) delays.push_back(sample.delay);
    std::ranges::sort(delays);
    fastest_ = delays.front();
    typical_ = delays[(delays.size() - 1) / 2];
    const auto ordinary = std::ranges::upper_bound(delays, typical_ + kOutlierDelay) - delays.begin();
    worst_ = delays[ordinary * kCoveredPercent / 100];
}

void WorldClock::note_echo(const wire::Echo& echo, Time arrived) {
    up_.add(echo.world_time - echo.probe_sent, arrived);
    down_.add(arrived - echo.world_time, arrived);
}

void WorldClock::note_arrival(sim::Step step, Time arrived) {
    down_.add(arrived - step * sim::kStepTime, arrived);
}

void WorldClock::tune(Time now) {
    const Time down = down_.worst() + sim::kStepTime + kSafetyMargin / 2;
    const Time typical_up = up_.empty() ? -down_.fastest() : up_.typical();
    const int repeats = (loss_ > 0.02 ? 1 : 0) + (loss_ > 0.1 ? 1 : 0);
    const Time up = (up_.empty() ? typical_up : up_.worst()) + kSafetyMargin + repeats * kRepeatTime;

    const Time most = std::clamp<Time>(now - last_tuned_, 0ms, 100ms) / 25;
    last_tuned_ = now;
    ahead_ = up_is_guessed_ ? up : drifted(ahead_.value_or(up), up, most);
    behind_ = std::min(up_is_guessed_ ? -down : drifted(behind_, -down, most), *ahead_);
    up_is_guessed_ = up_.empty();
    input_margin_ = *ahead_ - typical_up;
    interpolation_delay_ = -behind_ - down_.fastest();
}

double WorldClock::predicted(Time now) const {
    return to_steps(now + ahead_.value_or(Time{}));
}

double WorldClock::interpolated(Time now) const {
    return to_steps(now + behind_);
}

}  // namespace piggyback::client
