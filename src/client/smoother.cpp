#include "smoother.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "piggyback/sim/detail/mode.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "sampling.hpp"

namespace piggyback::client {
namespace {

using Seconds = std::chrono::duration<double>;

/// Leaves 5% of an offset after 100 ms.
constexpr Seconds kFadeTime{0.033};
/// In pixels a second. The first frame of the fade alone would take 40% off an offset of any size, which is a jump.
constexpr double kFastestFade = 2400;
/// A larger error, in pixels, is a respawn.
constexpr double kLargestOffset = 400;
constexpr double kSmallestOffset = 0.001;

/// The steps on either side of a moment.
struct Between {
    Between(const History& history, double moment)
        : from(history.at(step_of(moment) - 1)),
          to(history.simulated_at(step_of(moment))),
          along(1 - (std::ceil(moment) - moment)) {}

    const sim::World& from;
    const sim::World& to;
    double along;
};

/// `newest` is used for steps from before the player joined. A death is shown only once the server confirms it.
Character sample(const History& history, const sim::Player& newest, double moment) {
    const Between steps(history, moment);
    const sim::Player* after = steps.to.find(newest.id);
    const sim::Player* before = steps.from.find(newest.id);
    const sim::Player& to = after != nullptr ? *after : newest;
    Character body = body_between(before != nullptr ? *before : to, to, steps.along);
    const sim::Player* confirmed = history.at(history.confirmed()).find(newest.id);
    if (body.presence == sim::Presence::out && steps.to.step > history.confirmed() && confirmed != nullptr) {
        body.presence = confirmed->presence;
    }
    return body;
}

Piece sample(const History& history, int index, double moment) {
    const Between steps(history, moment);
    return piece_between(history.level(), steps.from, steps.to, steps.along, index);
}

struct Shift {
    double x = 0;
    double y = 0;
};

/// How far snapshots between two moments moved a body from where the steps before them had led. `box_in` finds it.
template <typename BoxIn>
Shift snapshot_shift(const History& history, double from, double to, const BoxIn& box_in) {
    Shift shift;
    const sim::Step end = std::min(step_of(to), history.confirmed() + 1);
    for (sim::Step step = std::max(step_of(from), history.first()); step < end; ++step) {
        const std::optional<sim::Box> actual = box_in(history.at(step));
        const std::optional<sim::Box> simulated = box_in(history.simulated_at(step));
        if (!actual || !simulated) continue;
        shift.x += sim::to_pixels(actual->left - simulated->left);
        shift.y += sim::to_pixels(actual->bottom - simulated->bottom);
    }
    return shift;
}

double worth_fading(double offset) {
    return std::abs(offset) < kSmallestOffset || std::abs(offset) > kLargestOffset ? 0 : offset;
}

}  // namespace

View Smoother::view(const History& history, const Moments& moments, const wire::Seats& own, Time elapsed) {
    const std::vector<double> chosen = choose_moments(history, moments, own);
    const double elapsed_steps = Seconds(elapsed) / sim::kStepTime;
    const sim::World& confirmed = history.at(history.confirmed());
    const Between now(history, moments.predicted);
    const sim::World& present = history.at(step_of(moments.predicted));
    View view{.bubbles = bubbles_in(confirmed),
              .clock = present.clock,
              .paused = confirmed.paused,
              .cleared = confirmed.cleared};

    const double pace = sim::to_pixels(sim::scroll_speed(present, history.level()));
    const auto shift_of = [&](sim::BodyId id, const auto& box_in) {
        return snapshot_shift(history, chosen[id] - elapsed_steps, chosen[id], box_in);
    };
    std::vector<Trace> traces;
    for (const sim::Player& player : present.players) {
        Character& body = view.bodies.emplace_back(sample(history, player, chosen[player.id]));
        Character then = sample(history, player, chosen[player.id] - elapsed_steps);
        // A player drawn at an earlier moment is shifted by how far the course has moved since, so that its jumps still
        // line up with the hazards.
        const double behind = pace * (moments.predicted - chosen[player.id]);
        body.x -= behind;
        then.x -= behind;
        const Shift shift = shift_of(player.id, [&](const sim::World& world) {
            const sim::Player* found = world.find(player.id);
            return found != nullptr ? std::optional(found->box()) : std::nullopt;
        });
        traces.push_back({body.id, body.carrier, !body.airborne, body.x, body.y, then.x + shift.x, then.y + shift.y});
    }
    for (int index = 0; index < std::ssize(present.props); ++index) {
        const sim::BodyId id = sim::kFirstProp + index;
        const Piece& piece = view.pieces.emplace_back(sample(history, index, chosen[id]));
        if (!is_vehicle(*piece.prop)) {
            const double x = sim::to_pixels(piece.prop->box.left);
            const double y = sim::to_pixels(piece.prop->box.bottom);
            if (can_carry(*piece.prop)) traces.push_back({id, 0, false, x, y, x, y});
            continue;
        }
        const Rect then = sample(history, index, chosen[id] - elapsed_steps).box;
        const bool rests = sim::traits_of(*piece.prop).falls && piece.state.vy == 0;
        const Shift shift =
            shift_of(id, [&](const sim::World& world) { return sim::box_of(*piece.prop, world.props[index]); });
        traces.push_back({id, piece.state.carrier, rests, piece.box.left, piece.box.bottom, then.left + shift.x,
                          then.bottom + shift.y});
    }

    find_offsets(std::move(traces), chosen.size());
    fade_offsets(elapsed);
    for (Character& body : view.bodies) {
        body.x += traces_[body.id].offset_x;
        body.y += traces_[body.id].offset_y;
    }
    for (std::size_t index = 0; index < view.pieces.size(); ++index) {
        const Trace& trace = traces_[sim::kFirstProp + index];
        Rect& box = view.pieces[index].box;
        box = {box.left + trace.offset_x, box.bottom + trace.offset_y, box.right + trace.offset_x,
               box.top + trace.offset_y};
    }
    add_mode_state(view, history.level(), now.from, present, now.along);
    return view;
}

/// Whatever moved a body, other than the passing of time, becomes its offset. That is linear in position, so a rider
/// gets the same offset as its carrier, plus any correction of its own place on the head.
void Smoother::find_offsets(std::vector<Trace> traces, std::size_t bodies) {
    std::vector<Trace> last = std::exchange(traces_, std::vector<Trace>(bodies));
    last.resize(bodies);
    std::ranges::sort(traces, {}, &Trace::y);
    for (Trace& trace : traces) {
        if (const Trace& before = last[trace.id]; before.id != 0) {
            trace.offset_x = worth_fading(before.offset_x + before.x - trace.last_x);
            trace.offset_y = worth_fading(before.offset_y + before.y - trace.last_y);
        }
        trace.stack = trace.id;
        // Nobody floats over a head, or sinks into one or into the ground.
        if (const Trace& carrier = traces_[trace.carrier]; carrier.id != 0) {
            trace.offset_y = carrier.offset_y;
            trace.stack = carrier.stack;
        } else if (trace.grounded) {
            trace.offset_y = std::max(trace.offset_y, 0.0);
        }
        traces_[trace.id] = trace;
    }
}

/// All offsets in a stack shrink by the same factor, so that it holds together.
void Smoother::fade_offsets(Time elapsed) {
    const double fade = std::exp(-Seconds(elapsed) / kFadeTime);
    const double furthest = kFastestFade * Seconds(elapsed).count();
    std::vector<double> kept(traces_.size(), fade);
    for (const Trace& trace : traces_) {
        const double length = std::hypot(trace.offset_x, trace.offset_y);
        if (length > furthest) kept[trace.stack] = std::max(kept[trace.stack], 1 - furthest / length);
    }
    for (Trace& trace : traces_) {
        trace.offset_x *= kept[trace.stack];
        trace.offset_y *= kept[trace.stack];
    }
}

}  // namespace piggyback::client
