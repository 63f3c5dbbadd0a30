#include "world_clock.hpp"

#include <algorithm>
#include <vector>

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr Time kWindow = 5s;
constexpr std::ptrdiff_t kProofOfJump = 4;
/// A change this large is a clock that jumped, which is followed at once.
constexpr Time kJump = 300ms;
constexpr double kCovered = 0.95;
constexpr Time kSafety = 2ms;
/// The repeat of a lost INPUT comes a frame later.
constexpr Time kRepeatTime = 17ms;

double to_steps(Time world_time) {
    return std::chrono::duration<double>(world_time) / sim::kStepTime;
}

Time drifted(Time current, Time wanted, Time most) {
    return std::chrono::abs(wanted - current) > kJump ? wanted : std::clamp(wanted, current - most, current + most);
}

}  // namespace

void DelayWindow::add(Time delay, Time now) {
    samples_.push_back({delay, now});
    while (now - samples_.front().taken > kWindow) samples_.pop_front();
    if (std::ssize(samples_) <= kProofOfJump) return;
    const auto recent = samples_.end() - kProofOfJump;
    const Time before = quantile(kCovered);
    const auto has_jumped = [&](const Sample& sample) { return std::chrono::abs(sample.delay - before) > kJump; };
    if (std::all_of(recent, samples_.end(), has_jumped)) samples_.erase(samples_.begin(), recent);
}

Time DelayWindow::quantile(double share) const {
    std::vector<Time> delays;
    delays.reserve(samples_.size());
    for (const Sample& sample : samples_) delays.push_back(sample.delay);
    const auto rank =
        delays.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(delays.size() - 1) + 0.5);
    std::ranges::nth_element(delays, rank);
    return *rank;
}

void WorldClock::note_echo(const wire::Echo& echo, Time arrived) {
    up_.add(echo.world_time - echo.probe_sent, arrived);
    down_.add(arrived - echo.world_time, arrived);
}

void WorldClock::note_news(sim::Step step, Time arrived) {
    down_.add(arrived - step * sim::kStepTime, arrived);
}

void WorldClock::tune(Time now) {
    const Time down = down_.quantile(kCovered) + sim::kStepTime + kSafety / 2;
    const Time typical_up = up_.empty() ? -down_.quantile(0) : up_.quantile(0.5);
    const int repeats = (loss_ > 0.02 ? 1 : 0) + (loss_ > 0.1 ? 1 : 0);
    const Time up = (up_.empty() ? typical_up : up_.quantile(kCovered)) + kSafety + repeats * kRepeatTime;

    const Time most = std::clamp<Time>(now - last_tuned_, 0ms, 100ms) / 25;
    last_tuned_ = now;
    ahead_ = guessed_ ? up : drifted(ahead_.value_or(up), up, most);
    behind_ = std::min(guessed_ ? -down : drifted(behind_, -down, most), *ahead_);
    guessed_ = up_.empty();
    input_margin_ = *ahead_ - typical_up;
    interpolation_delay_ = -behind_ - down_.quantile(0);
}

double WorldClock::predicted(Time now) const {
    return to_steps(now + ahead_.value_or(Time{}));
}

double WorldClock::interpolated(Time now) const {
    return to_steps(now + behind_);
}

}  // namespace piggyback::client
