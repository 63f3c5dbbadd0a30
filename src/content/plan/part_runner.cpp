#include "plan/part_runner.hpp"

#include <algorithm>
#include <cmath>

#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::content {
namespace {

using sim::Kind;
using Verb = Action::Verb;

/// In tiles. Wider than one step of walking, so that a bot cannot step over its target.
constexpr double kArrivalTolerance = 0.08;
/// For a bot whose keys are late, and for a person.
constexpr double kLateTolerance = 0.22;
constexpr double kLateToleranceAfloat = 0.1;
constexpr double kPersonsTolerance = 0.3;
constexpr double kWidestLean = 0.45;
/// A key can be this much later than its player thought.
constexpr sim::Step kStepsOfDoubt = 6;
constexpr sim::Length kLookAhead = sim::kBodySize / 5;
/// A shallower dip is walked down into.
constexpr sim::Length kDeepDrop = 3 * sim::kBodySize / 2;
/// After this `go` jumps over a friend too: one who overtook by landing on a head would otherwise block it for good.
constexpr sim::Step kLongestBlock = std::chrono::seconds(2) / sim::kStepTime;

sim::Keys toward(double from, double to, sim::Keys less, sim::Keys more, double tolerance = kArrivalTolerance) {
    if (std::abs(to - from) <= tolerance) return 0;
    return to < from ? less : more;
}

sim::Keys toward(const sim::Player& self, double column, double tolerance = kArrivalTolerance) {
    return toward(column_of(self), column, sim::kLeft, sim::kRight, tolerance);
}

/// Holds a jump that is under way, and begins one if `wanted`, which takes a fresh press.
sim::Keys jump_key(const sim::Player& self, bool wanted) {
    const bool held = (self.held & sim::kJump) != 0;
    if (self.leap == sim::Leap::held) return self.vy > 0 ? sim::kJump : 0;
    return wanted && (self.supported || self.climbing) && !held ? sim::kJump : 0;
}

bool touches_any(const std::vector<sim::Box>& boxes, const sim::Box& box) {
    return std::ranges::any_of(boxes, [&](const sim::Box& other) { return other.overlaps(box); });
}

std::vector<sim::Box> solids_of(const PlanContext& context) {
    return context.boxes(
        [](const sim::Prop& prop) { return sim::traits_of(prop).solid || sim::traits_of(prop).falls; });
}

/// Whether a step, spikes or a drop is just ahead. To be safe, a bot jumps with half its body still on the ledge.
bool needs_hop(const PlanContext& context, int direction) {
    const sim::Box body = context.self().box();
    const sim::Ground& ground = context.level.rules.ground;
    const std::vector<sim::Box> solids = solids_of(context);
    const sim::Box ahead = body.moved(direction * kLookAhead, 0);
    const sim::Length sole = context.self().effects.flipped ? body.top + kDeepDrop : body.bottom;
    const sim::Box under{body.middle_x(), sole - kDeepDrop, body.middle_x() + 1, sole};
    const bool on_head = context.self().carrier != 0 && context.self().carrier < sim::kFirstProp;
    const bool at_edge = !on_head && !ground.overlaps(under) && !touches_any(solids, under) &&
                         !touches_any(context.boxes(Kind::ladder), under);
    const sim::Length margin = context.lags() ? 3 * kLookAhead : kLookAhead;
    const bool at_spikes = touches_any(context.boxes(Kind::spikes), ahead.grown(margin, kLookAhead));
    return at_edge || at_spikes || ground.overlaps(ahead) || touches_any(solids, ahead);
}

/// If two meet head on, only the one going right counts as blocked, so that only one jumps.
bool is_blocked_by_friend(const PlanContext& context, int direction) {
    const sim::Player& self = context.self();
    return std::ranges::any_of(context.world.players, [&](const sim::Player& other) {
        const int its_direction = sim::direction(other.held);
        const bool in_path = other.id != self.id && other.presence == sim::Presence::here &&
                             other.box().overlaps(self.box().moved(direction * kLookAhead, 0));
        return in_path && (its_direction == 0 || (its_direction != direction && direction > 0));
    });
}

/// Whether a wall, a crate or a friend who stands still keeps it from going that way.
bool is_against_something(const PlanContext& context, int direction) {
    const sim::Box ahead = context.self().box().moved(direction, 0);
    const auto is_in_way = [&](const sim::Player& other) {
        return other.id != context.self().id && other.presence == sim::Presence::here && other.box().overlaps(ahead) &&
               sim::direction(other.held) != direction;
    };
    return direction != 0 &&
           (context.level.rules.ground.overlaps(ahead) || std::ranges::any_of(context.world.players, is_in_way) ||
            touches_any(solids_of(context), ahead));
}

bool is_squarely_on(const PlanContext& context, const sim::Player& rider, const sim::Player& carrier) {
    const double tolerance = context.lags() || context.is_person ? kWidestLean : kArrivalTolerance;
    return rider.carrier == carrier.id && toward(rider, column_of(carrier), tolerance) == 0;
}

/// Plans of format 1 are followed as they always were.
bool recovers(const PlanContext& context) {
    return !context.level.rules.leg_starts.empty();
}

bool is_walking(Verb verb) {
    return verb == Verb::walk || verb == Verb::go || verb == Verb::pass;
}

bool is_indoors(const sim::World& world, sim::PlayerId id) {
    const sim::Player* player = world.find(id);
    return player != nullptr && player->presence == sim::Presence::indoors;
}

double nearest_door(const PlanContext& context) {
    const std::vector<sim::Box> doors = context.boxes(Kind::door);
    if (doors.empty()) throw BadMap("there is no door");
    const sim::Box body = context.self().box();
    const auto distance = [&](const sim::Box& door) {
        return std::abs(door.left - body.left) + std::abs(door.top - body.top);
    };
    return static_cast<double>(std::ranges::min(doors, {}, distance).middle_x()) / sim::kBodySize;
}

/// A late jump can take a bot out of the door again, and a person can wander off while the bot does its part.
bool has_come_undone(const Action& last, const PlanContext& context) {
    if (last.until || !(context.lags() || context.is_person)) return false;
    if (last.verb == Verb::enter) return !is_indoors(context.confirmed, context.self().id);
    return context.is_person && is_walking(last.verb) &&
           std::abs(context.value(last.arguments[0]) - column_of(context.self())) > 2 * kPersonsTolerance;
}

}  // namespace

std::optional<sim::Keys> PartRunner::keys(PlanContext context) {
    wish_ = {};
    if (part_ == nullptr || part_->actions.empty()) return std::nullopt;
    if (action_ == part_->actions.size() && has_come_undone(part_->actions.back(), context)) --action_;
    for (; action_ < part_->actions.size(); ++action_) {
        const Action& action = part_->actions[action_];
        context.seconds = sim::to_seconds(context.world.step - action_began_);
        if (!action.until || context.value(*action.until) == 0) {
            if (action.only_while && context.value(*action.only_while) == 0) return 0;
            const std::optional<sim::Keys> keys = perform(action, context);
            wish_.keys = keys.value_or(0);
            if (wish_.keys != 0) moved_at_ = context.world.step;
            // A jump that has missed is made again.
            if (!keys && action.until && recovers(context) && context.confirmed.step > moved_at_ + kLongestBlock / 4)
                took_off_ = false;
            if (keys || action.until) return wish_.keys;
        } else if (action.awaits_prop && context.as_confirmed().value(*action.until) == 0) {
            return 0;
        }
        action_began_ = context.world.step;
        took_off_ = has_arrived_ = false;
        wish_ = {};
    }
    return std::nullopt;
}

std::optional<sim::Keys> PartRunner::perform(const Action& action, const PlanContext& context) {
    const sim::Player& self = context.self();
    const double first = action.arguments.empty() ? 0 : context.value(action.arguments[0]);
    const auto idle_unless = [](bool done) { return done ? std::nullopt : std::optional<sim::Keys>(0); };
    switch (action.verb) {
        case Verb::jump:
            return jump_to(context, first);
        case Verb::mount:
            return mount(context, context.player(first));
        case Verb::tower:
            return build_tower(context);
        case Verb::move:
            return move_to(context, first, context.value(action.arguments[1]));
        case Verb::hold:
            wish_.kind = Wish::Kind::press;
            // Handing over and throwing take a press, and the last may have come too soon.
            if (recovers(context) && std::fmod(context.seconds, 1) > 0.9)
                return action.keys & ~(context.boxes(Kind::toss).empty() ? sim::kDown : sim::kUp | sim::kDown);
            return action.keys;
        case Verb::wait:
            return idle_unless(first != 0);
        case Verb::pause:
            return idle_unless(context.seconds >= first);
        case Verb::enter: {
            // A predicted entry may be taken back, and a player who had stopped trying would stay outside for good.
            if (self.presence == sim::Presence::indoors) return idle_unless(is_indoors(context.confirmed, self.id));
            const double door = nearest_door(context);
            const sim::Keys keys = walk_to(context, door, Verb::pass).value_or(0);
            wish_.kind = Wish::Kind::enter;
            return keys | (std::abs(door - column_of(self)) < 1 ? sim::kUp : 0);
        }
        default:
            return walk_to(context, first, action.verb);
    }
}

double PartRunner::tolerance(const PlanContext& context, double off) {
    has_arrived_ = has_arrived_ || off <= kArrivalTolerance;
    // A person is waved on to the very place, but may stop near it.
    if (context.is_person) return (context.self().held & ~sim::kJump) == 0 ? kPersonsTolerance : kArrivalTolerance;
    return context.lags() && has_arrived_ ? kLateTolerance : kArrivalTolerance;
}

bool PartRunner::walks_on() const {
    const std::vector<Action>& actions = part_->actions;
    return is_walking(actions[action_].verb) && action_ + 1 < actions.size() &&
           (is_walking(actions[action_ + 1].verb) || actions[action_ + 1].verb == Verb::hold);
}

std::optional<sim::Keys> PartRunner::settle(const PlanContext& context) const {
    const bool is_at_rest = context.is_person ? sim::direction(context.self().held) == 0
                                              : !context.lags() || context.confirmed.step > moved_at_ + kStepsOfDoubt;
    return walks_on() || is_at_rest ? std::nullopt : std::optional<sim::Keys>(0);
}

std::optional<sim::Keys> PartRunner::walk_to(const PlanContext& context, double column, Verb verb) {
    const sim::Player& self = context.self();
    const double off = std::abs(column - column_of(self));
    wish_ = {.kind = Wish::Kind::go, .place = {{column, row_of(self)}}};
    if (context.is_person && off <= kPersonsTolerance && self.supported && walks_on()) return std::nullopt;
    const sim::Keys keys = toward(self, column, tolerance(context, off));
    if (keys == 0 && self.supported) return settle(context);
    const int direction = sim::direction(keys);
    // A friend who is a little off may have taken part of this place.
    if (context.lags() && off <= 0.6 && self.presence == sim::Presence::here && self.supported &&
        is_against_something(context, direction))
        return settle(context);
    const bool looks_ahead = direction != 0 && verb != Verb::walk && self.supported && off > 0.5;
    const bool blocked = looks_ahead && is_blocked_by_friend(context, direction);
    blocked_steps_ = blocked ? blocked_steps_ + 1 : 0;
    const bool passes = blocked && (verb == Verb::pass || blocked_steps_ > kLongestBlock);
    stuck_steps_ = std::abs(self.x - stuck_at_) < sim::kBodySize / 4 && direction != 0 ? stuck_steps_ + 1 : 0;
    if (stuck_steps_ == 0) stuck_at_ = self.x;
    const bool is_stuck =
        recovers(context) && stuck_steps_ > kLongestBlock && off > 0.5 && is_against_something(context, direction);
    if (self.presence == sim::Presence::aboard) return keys;
    const bool hops = passes || is_stuck || (looks_ahead && needs_hop(context, direction));
    return keys | jump_key(self, hops);
}

std::optional<sim::Keys> PartRunner::move_to(const PlanContext& context, double column, double row) {
    const sim::Player& self = context.self();
    wish_ = {.kind = Wish::Kind::climb, .place = {{column, row}}};
    double within = tolerance(context, std::max(std::abs(column - column_of(self)), std::abs(row - row_of(self))));
    if (!context.is_person && !self.climbing) within = std::min(within, kLateToleranceAfloat);
    const sim::Keys sideways = toward(self, column, within);
    // Short of a ladder's top, there is no getting off it.
    if (self.climbing && row < row_of(self)) within = recovers(context) ? 0 : kArrivalTolerance;
    const sim::Keys keys = sideways | toward(row_of(self), row, sim::kUp, sim::kDown, within);
    return keys != 0 ? std::optional(keys) : settle(context);
}

std::optional<sim::Keys> PartRunner::jump_to(const PlanContext& context, double column) {
    const sim::Player& self = context.self();
    wish_ = {.kind = Wish::Kind::jump, .place = {{column, row_of(self)}}};
    const bool is_aboard = self.presence == sim::Presence::aboard;
    took_off_ = took_off_ || ((self.leap == sim::Leap::held || is_aboard) && self.vy > 0);
    // In a wagon, a press counts for a while.
    if (!took_off_) return jump_key(self, !is_aboard || self.effects.effort == 0);
    if (self.supported) return std::nullopt;
    return toward(self, column, tolerance(context, std::abs(column - column_of(self)))) | jump_key(self, false);
}

std::optional<sim::Keys> PartRunner::mount(const PlanContext& context, const sim::Player& carrier) {
    const sim::Player& self = context.self();
    const double off = std::abs(column_of(self) - column_of(carrier));
    wish_ = {.kind = Wish::Kind::ride, .place = {{column_of(carrier), row_of(carrier) - 1}}};
    const sim::Keys keys = toward(self, column_of(carrier), tolerance(context, off));
    if (self.carrier == carrier.id && keys == 0) return settle(context);
    const bool is_blocked = recovers(context) && is_against_something(context, sim::direction(keys));
    const bool is_below = self.effects.flipped ? self.box().top > carrier.y : self.y < carrier.box().top;
    return keys | jump_key(self, (off < 2 || is_blocked) && is_below);
}

/// The first player hops onto the second, who hops with it onto the third, and so on.
std::optional<sim::Keys> PartRunner::build_tower(const PlanContext& context) {
    for (int upper = first_; upper < context.number; ++upper) {
        if (!is_squarely_on(context, context.player(upper), context.player(upper + 1)) && context.self().supported &&
            (context.number == last_ || context.self().carrier != context.player(context.number + 1).id)) {
            return 0;
        }
    }
    return context.number == last_ ? std::nullopt : mount(context, context.player(context.number + 1));
}

}  // namespace piggyback::content
