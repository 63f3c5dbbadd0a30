#include "interpolator.hpp"

#include <algorithm>
#include <cmath>

namespace piggyback::client {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kLatenessKept = 100;
constexpr std::ptrdiff_t kDriftWindow = 16;
constexpr Time kWorstLateness = 200ms;
constexpr Time kDelayMargin = 3ms;
constexpr std::size_t kMostKeyframes = 64;
/// More than this between two snapshots is a respawn, not a movement.
constexpr double kLongestStride = 300;
constexpr double kTouching = 0.01;

const Character* find(const std::vector<Character>& bodies, sim::PlayerId id) {
    const auto found = std::ranges::lower_bound(bodies, id, {}, &Character::id);
    return found != bodies.end() && found->id == id ? &*found : nullptr;
}

double stride(const Character* now, const std::vector<Character>& before) {
    const Character* then = now != nullptr ? find(before, now->id) : nullptr;
    return then != nullptr ? now->x - then->x : 0;
}

/// Works out what a plain server does not say.
std::vector<Character> read_bodies(const wire::StateShort& state, const std::vector<Character>& before) {
    std::vector<Character> bodies;
    bodies.reserve(state.players.size());
    for (const wire::PlainState& player : state.players) {
        if (player.leaving) continue;
        bodies.push_back(
            {.id = player.id, .x = player.x, .y = player.y, .airborne = player.jumping, .rising = player.vy > 0});
    }
    std::ranges::sort(bodies, {}, &Character::id);
    for (Character& body : bodies) {
        const auto carrier = std::ranges::find_if(bodies, [&](const Character& below) {
            return std::abs(below.y + sim::kBodyPixels - body.y) < kTouching &&
                   std::abs(below.x - body.x) < sim::kBodyPixels;
        });
        body.carrier = carrier == bodies.end() || body.airborne ? 0 : carrier->id;
        const Character* then = find(before, body.id);
        const double dx = stride(&body, before);
        body.facing_left = dx != 0 ? dx < 0 : then != nullptr && then->facing_left;
        body.walking = std::abs(dx - stride(find(bodies, body.carrier), before)) > kTouching;
    }
    return bodies;
}

}  // namespace

void Interpolator::add(const wire::StateShort& state, Time arrived) {
    const std::vector<Character> nobody;
    Keyframe keyframe{due_time(arrived), read_bodies(state, keyframes_.empty() ? nobody : keyframes_.back().bodies)};
    keyframes_.push_back(std::move(keyframe));
    if (keyframes_.size() > kMostKeyframes) keyframes_.pop_front();
}

Time Interpolator::due_time(Time arrived) {
    Time due = arrived;
    if (!keyframes_.empty()) {
        // If even the promptest recent snapshot was late, the server's clock is slow or it skipped some.
        const auto recent = lateness_.end() - std::min(std::ssize(lateness_), kDriftWindow);
        const Time drift = *std::min_element(recent, lateness_.end()) / kDriftWindow;
        due = std::clamp(keyframes_.back().due + wire::kPlainPeriod + drift, arrived - kWorstLateness, arrived);
    }
    lateness_.push_back(arrived - due);
    if (lateness_.size() > kLatenessKept) lateness_.pop_front();
    return due;
}

/// Playback speeds up by 1% or slows by 10% until the delay fits.
void Interpolator::tune_delay(Time now) {
    const Time elapsed = std::clamp<Time>(now - last_frame_, 0ms, 100ms);
    last_frame_ = now;
    const Time wanted = wire::kPlainPeriod + *std::ranges::max_element(lateness_) + kDelayMargin;
    delay_ = std::clamp(wanted, delay_ - elapsed / 100, delay_ + elapsed / 10);
}

std::vector<Character> Interpolator::bodies(Time now) {
    if (keyframes_.empty()) return {};
    tune_delay(now);
    const Time shown = now - delay_;
    while (keyframes_.size() > 1 && keyframes_[1].due <= shown) keyframes_.pop_front();
    const Keyframe& from = keyframes_.front();
    if (keyframes_.size() == 1 || shown <= from.due) return from.bodies;

    const Keyframe& to = keyframes_[1];
    const double along = std::chrono::duration<double>(shown - from.due) / (to.due - from.due);
    std::vector<Character> bodies = to.bodies;
    for (Character& body : bodies) {
        const Character* then = find(from.bodies, body.id);
        if (then == nullptr || std::hypot(body.x - then->x, body.y - then->y) > kLongestStride) continue;
        body.x = std::lerp(then->x, body.x, along);
        body.y = std::lerp(then->y, body.y, along);
        body.airborne = body.airborne || then->airborne;
    }
    return bodies;
}

}  // namespace piggyback::client
