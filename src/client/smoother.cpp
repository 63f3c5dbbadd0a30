#include "smoother.hpp"

#include <algorithm>
#include <cmath>

#include "sampling.hpp"

namespace piggyback::client {
namespace {

using Seconds = std::chrono::duration<double>;

/// Leaves 5% of an offset after 100 ms.
constexpr Seconds kFadeTime{0.033};
/// A larger error, in pixels, is a respawn.
constexpr double kLargestOffset = 400;
constexpr double kSmallestOffset = 0.001;

/// `newest` stands in at steps from before the player joined.
Body sample(const History& history, const sim::Player& newest, double moment) {
    const auto step = static_cast<sim::Step>(std::ceil(moment));
    const sim::Player* after = history.at(step).find(newest.id);
    const sim::Player* before = history.at(step - 1).find(newest.id);
    const sim::Player& to = after != nullptr ? *after : newest;
    return body_between(before != nullptr ? *before : to, to, 1 - (static_cast<double>(step) - moment));
}

double faded(double offset, double share) {
    return std::abs(offset) < kSmallestOffset || std::abs(offset) > kLargestOffset ? 0 : offset * share;
}

}  // namespace

std::vector<Body> Smoother::bodies(const History& history, const Moments& moments, const wire::Seats& own,
                                   Time elapsed) {
    const auto chosen = choose_moments(history, moments, own);
    const double elapsed_steps = Seconds(elapsed) / sim::kStepTime;
    const double fade = std::exp(-Seconds(elapsed) / kFadeTime);

    // Whatever moved a body, other than the passing of time, becomes its offset. That is linear in position, so a
    // rider gets the same offset as its carrier, plus any correction of its own place on the head.
    decltype(traces_) traces;
    std::vector<Body> bodies;
    for (const sim::Player& player : history.at(static_cast<sim::Step>(std::ceil(moments.predicted))).players) {
        const Body& body = bodies.emplace_back(sample(history, player, chosen[player.id]));
        Trace& trace = traces[player.id].emplace(Trace{body.x, body.y});
        if (const std::optional<Trace>& last = traces_[player.id]) {
            const Body then = sample(history, player, chosen[player.id] - elapsed_steps);
            trace.offset_x = faded(last->offset_x + last->x - then.x, fade);
            trace.offset_y = faded(last->offset_y + last->y - then.y, fade);
        }
    }

    std::ranges::sort(bodies, {}, &Body::y);
    for (Body& body : bodies) {
        Trace& trace = *traces[body.id];
        // Nobody floats over a head, or sinks into one or into the ground.
        if (const std::optional<Trace>& carrier = traces[body.carrier]) {
            trace.offset_y = carrier->offset_y;
        } else if (!body.airborne) {
            trace.offset_y = std::max(trace.offset_y, 0.0);
        }
        body.x += trace.offset_x;
        body.y += trace.offset_y;
    }
    traces_ = traces;
    std::ranges::sort(bodies, {}, &Body::id);
    return bodies;
}

}  // namespace piggyback::client
