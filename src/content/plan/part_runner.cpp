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
constexpr sim::Length kLookAhead = sim::kBodySize / 5;
/// A shallower dip is walked down into.
constexpr sim::Length kDeepDrop = 3 * sim::kBodySize / 2;
/// After this `go` jumps over a friend too: one who overtook by landing on a head would otherwise block it for good.
constexpr sim::Step kLongestBlock = std::chrono::seconds(2) / sim::kStepTime;

sim::Keys toward(double from, double to, sim::Keys less, sim::Keys more) {
    if (std::abs(to - from) <= kArrivalTolerance) return 0;
    return to < from ? less : more;
}

sim::Keys toward(const sim::Player& self, double column) {
    return toward(column_of(self), column, sim::kLeft, sim::kRight);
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

/// Whether a step, spikes or a drop is just ahead. To be safe, a bot jumps with half its body still on the ledge.
bool needs_hop(const PlanContext& context, int direction) {
    const sim::Box body = context.self().box();
    const sim::Ground& ground = context.level.rules.ground;
    const std::vector<sim::Box> solids =
        context.boxes([](const sim::Prop& prop) { return sim::traits_of(prop).solid || sim::traits_of(prop).falls; });
    const sim::Box ahead = body.moved(direction * kLookAhead, 0);
    const sim::Box under{body.middle_x(), body.bottom - kDeepDrop, body.middle_x() + 1, body.bottom};
    const bool on_head = context.self().carrier != 0 && context.self().carrier < sim::kFirstProp;
    const bool at_edge = !on_head && !ground.overlaps(under) && !touches_any(solids, under) &&
                         !touches_any(context.boxes(Kind::ladder), under);
    const bool at_spikes = touches_any(context.boxes(Kind::spikes), ahead.grown(kLookAhead, kLookAhead));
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

bool is_squarely_on(const sim::Player& rider, const sim::Player& carrier) {
    return rider.carrier == carrier.id && toward(rider, column_of(carrier)) == 0;
}

std::optional<sim::Keys> mount(const sim::Player& self, const sim::Player& carrier) {
    if (is_squarely_on(self, carrier)) return std::nullopt;
    const bool near = std::abs(column_of(self) - column_of(carrier)) < 2 && self.y < carrier.box().top;
    return toward(self, column_of(carrier)) | jump_key(self, near);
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

}  // namespace

std::optional<sim::Keys> PartRunner::keys(PlanContext context) {
    for (; part_ != nullptr && action_ < part_->actions.size(); ++action_) {
        const Action& action = part_->actions[action_];
        context.seconds = sim::to_seconds(context.world.step - action_began_);
        if (!action.until || context.value(*action.until) == 0) {
            if (action.only_while && context.value(*action.only_while) == 0) return 0;
            if (const std::optional<sim::Keys> keys = perform(action, context)) return keys;
            if (action.until) return 0;
        }
        action_began_ = context.world.step;
        took_off_ = false;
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
            return mount(self, context.player(first));
        case Verb::tower:
            return build_tower(context);
        case Verb::move: {
            const sim::Keys keys =
                toward(self, first) | toward(row_of(self), context.value(action.arguments[1]), sim::kUp, sim::kDown);
            return keys != 0 ? std::optional(keys) : std::nullopt;
        }
        case Verb::hold:
            return action.keys;
        case Verb::wait:
            return idle_unless(first != 0);
        case Verb::pause:
            return idle_unless(context.seconds >= first);
        case Verb::enter: {
            // A predicted entry may be taken back, and a player who had stopped trying would stay outside for good.
            if (self.presence == sim::Presence::indoors) return idle_unless(is_indoors(context.confirmed, self.id));
            const double door = nearest_door(context);
            return walk_to(context, door, Verb::pass).value_or(0) |
                   (std::abs(door - column_of(self)) < 1 ? sim::kUp : 0);
        }
        default:
            return walk_to(context, first, action.verb);
    }
}

std::optional<sim::Keys> PartRunner::walk_to(const PlanContext& context, double column, Verb verb) {
    const sim::Player& self = context.self();
    const sim::Keys keys = toward(self, column);
    if (keys == 0 && self.supported) return std::nullopt;
    const int direction = sim::direction(keys);
    const bool looks_ahead =
        direction != 0 && verb != Verb::walk && self.supported && std::abs(column - column_of(self)) > 0.5;
    const bool blocked = looks_ahead && is_blocked_by_friend(context, direction);
    blocked_steps_ = blocked ? blocked_steps_ + 1 : 0;
    const bool passes = blocked && (verb == Verb::pass || blocked_steps_ > kLongestBlock);
    const bool hops = passes || (looks_ahead && needs_hop(context, direction));
    return keys | jump_key(self, hops);
}

std::optional<sim::Keys> PartRunner::jump_to(const PlanContext& context, double column) {
    const sim::Player& self = context.self();
    took_off_ = took_off_ || (self.leap == sim::Leap::held && self.vy > 0);
    if (!took_off_) return jump_key(self, true);
    if (self.supported) return std::nullopt;
    return toward(self, column) | jump_key(self, false);
}

/// The first player hops onto the second, who hops with it onto the third, and so on.
std::optional<sim::Keys> PartRunner::build_tower(const PlanContext& context) const {
    for (int upper = first_; upper < context.number; ++upper) {
        if (!is_squarely_on(context.player(upper), context.player(upper + 1)) && context.self().supported &&
            (context.number == last_ || context.self().carrier != context.player(context.number + 1).id)) {
            return 0;
        }
    }
    return context.number == last_ ? std::nullopt : mount(context.self(), context.player(context.number + 1));
}

}  // namespace piggyback::content
