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

/// In pixels. Any nearer than this to what it stands on, a character has landed.
constexpr double kLandedWithin = 0.01;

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

/// How far snapshots between two moments moved a body from where the steps before them had led. `box_in` finds it.
template <typename BoxIn>
Pixels snapshot_shift(const History& history, double from, double to, const BoxIn& box_in) {
    Pixels shift;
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

/// One who is still on the way to a floor or a head has not landed, for poses, sounds and dust.
void delay_landings(View& view, const Offsets& offsets) {
    for (Character& body : view.bodies) {
        if (body.airborne) continue;
        const auto carrier = std::ranges::find(view.bodies, body.carrier, &Character::id);
        const bool is_beside =
            carrier != view.bodies.end() &&
            std::max(body.x - carrier->x - carrier->side(), carrier->x - body.x - body.side()) > kLandedWithin;
        if (!is_beside && std::abs(offsets.height_over_support(body.id)) < kLandedWithin) continue;
        body.airborne = true;
        body.rising = false;
        body.carrier = 0;
    }
}

}  // namespace

View Smoother::view(const History& history, const Moments& moments, const sim::SlotSeats& own, Time elapsed) {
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
    std::vector<Offsets::Body> bodies;
    for (const sim::Player& player : present.players) {
        Character& body = view.bodies.emplace_back(sample(history, player, chosen[player.id]));
        Character then = sample(history, player, chosen[player.id] - elapsed_steps);
        // A player drawn at an earlier moment is shifted by how far the course has moved since, so that its jumps still
        // line up with the hazards.
        const double behind = pace * (moments.predicted - chosen[player.id]);
        body.x -= behind;
        then.x -= behind;
        const Pixels shift = shift_of(player.id, [&](const sim::World& world) {
            const sim::Player* found = world.find(player.id);
            return found != nullptr ? std::optional(found->box()) : std::nullopt;
        });
        // Unlike Character::carrier, this is set in the step in which it lands, or walks from one head to the next.
        const sim::Player* next = history.simulated_at(step_of(chosen[player.id])).find(player.id);
        bodies.push_back({body.id,
                          next != nullptr ? next->carrier : body.carrier,
                          !body.airborne,
                          {body.x, body.y},
                          Pixels{then.x, then.y} + shift,
                          std::ranges::count(own, body.id) > 0,
                          body.effects.flipped || body.presence == sim::Presence::aboard});
    }
    for (int index = 0; index < std::ssize(present.props); ++index) {
        const sim::BodyId id = sim::kFirstProp + index;
        const Piece& piece = view.pieces.emplace_back(sample(history, index, chosen[id]));
        if (!is_vehicle(*piece.prop)) {
            const Pixels place{sim::to_pixels(piece.prop->box.left), sim::to_pixels(piece.prop->box.bottom)};
            if (can_carry(*piece.prop)) bodies.push_back({id, 0, false, place, place});
            continue;
        }
        const Rect then = sample(history, index, chosen[id] - elapsed_steps).box;
        const bool rests = sim::traits_of(*piece.prop).falls && (piece.state.vy == 0 || piece.state.carrier != 0);
        const Pixels shift =
            shift_of(id, [&](const sim::World& world) { return sim::box_of(*piece.prop, world.props[index]); });
        bodies.push_back({id,
                          piece.state.carrier,
                          rests,
                          {piece.box.left, piece.box.bottom},
                          Pixels{then.left, then.bottom} + shift});
    }

    offsets_.update(std::move(bodies), chosen.size(), elapsed);
    for (Character& body : view.bodies) {
        body.x += offsets_.of(body.id).x;
        body.y += offsets_.of(body.id).y;
    }
    for (int index = 0; index < std::ssize(view.pieces); ++index) {
        const auto [x, y] = offsets_.of(sim::kFirstProp + index);
        Rect& box = view.pieces[index].box;
        box = {box.left + x, box.bottom + y, box.right + x, box.top + y};
    }
    delay_landings(view, offsets_);
    add_mode_state(view, history.level(), now.from, present, now.along, history.at(step_of(moments.interpolated)));
    return view;
}

}  // namespace piggyback::client
