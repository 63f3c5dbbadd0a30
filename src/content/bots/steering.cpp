#include "bots/steering.hpp"

#include <algorithm>
#include <deque>

namespace piggyback::content::bots {
namespace {

using sim::to_pixels;
using sim::versus::Footing;

/// How far from a footing's ends it likes to stay.
constexpr double kEdgeMargin = 22;
constexpr double kJump = to_pixels(sim::kJumpSpeed);
constexpr int kShortestPress = 6;

double inside(const Footing& footing, double x) {
    const double margin = std::min(kEdgeMargin, to_pixels(footing.right - footing.left) / 2);
    return std::max(to_pixels(footing.left) + margin, std::min(x, to_pixels(footing.right) - margin));
}

/// How far it can go sideways before it has come down to `rise` above where it is. Below 0 if it never gets so high.
double air_reach(double vy, double rise) {
    constexpr double kGravity = to_pixels(sim::kGravity);
    const double square = vy * vy - 2 * kGravity * rise;
    return square < 0 ? -1 : kWalk * (vy + std::sqrt(square)) / kGravity;
}

const Footing* footing_under(std::span<const Footing> highest_first, Place place, double half_width) {
    const auto found = std::ranges::find_if(highest_first, [&](const Footing& footing) {
        return to_pixels(footing.top) <= place.y + 2 && place.x + half_width > to_pixels(footing.left) &&
               place.x - half_width < to_pixels(footing.right);
    });
    return found != highest_first.end() ? &*found : nullptr;
}

/// Where a piglet has just walked off that end, unless a wall is there.
std::optional<double> exit_of(const Sight& sight, const Footing& from, int way) {
    const sim::Length left = way < 0 ? from.left - sim::kBodySize : from.right;
    const sim::Box body{left, from.top, left + sim::kBodySize, from.top + sim::kBodySize};
    if (body.left < sight.stage.left || body.right > sight.stage.right || sight.level.ground.overlaps(body))
        return std::nullopt;
    return to_pixels(body.middle_x()) + 6 * way;
}

/// The end by which to leave for a footing that is no higher: the one that makes the way to `x` shortest.
std::optional<double> best_exit(const Sight& sight, const Footing& from, const Footing& to, double x) {
    std::optional<double> best;
    const auto length = [&](double by) { return std::abs(by - sight.here().x) + std::abs(by - inside(to, x)); };
    for (const int way : {-1, 1}) {
        const std::optional<double> exit = exit_of(sight, from, way);
        if (!exit || std::abs(inside(to, *exit) - *exit) > air_reach(kJump, to_pixels(to.top - from.top)) - 30)
            continue;
        if (!best || length(*exit) < length(*best)) best = exit;
    }
    return best;
}

bool leads_to(const Sight& sight, const Footing& from, const Footing& to) {
    if (to.top <= from.top) return best_exit(sight, from, to, 0).has_value();
    const double gap = to_pixels(std::max({to.left - from.right, from.left - to.right, 0}));
    return gap <= air_reach(kJump, to_pixels(to.top - from.top)) - 20;
}

/// The next footing on the way with the fewest; or null if there is no way.
const Footing* next_toward(const Sight& sight, const Footing& from, const Footing& goal) {
    std::vector<const Footing*> unseen;
    for (const Footing& footing : sight.footings) {
        if (&footing != &goal) unseen.push_back(&footing);
    }
    const auto remoteness = [&](const Footing* footing) {
        return std::abs(inside(*footing, sight.here().x) - sight.here().x);
    };
    std::ranges::stable_sort(unseen, {}, remoteness);
    for (std::deque<const Footing*> open{&goal}; !open.empty(); open.pop_front()) {
        const Footing& to = *open.front();
        if (leads_to(sight, from, to)) return &to;
        std::erase_if(unseen, [&](const Footing* before) {
            return leads_to(sight, *before, to) && (open.push_back(before), true);
        });
    }
    return nullptr;
}

}  // namespace

Steering::Move Steering::on_foot(const Sight& sight, Place goal) {
    const Place here = sight.here();
    const Footing* from = footing_under(sight.footings, here, sim::kBodyPixels / 2.0);
    const Footing* last = footing_under(sight.footings, goal, 1);
    const Footing* next =
        from != nullptr && last != nullptr && from != last ? next_toward(sight, *from, *last) : nullptr;
    landing_ = next != nullptr ? std::optional(*next) : std::nullopt;
    if (next == nullptr) return {from != nullptr ? inside(*from, goal.x) : goal.x};

    const double nearest = inside(*next, here.x);
    const bool is_at_edge = way_ < 0 ? here.x < to_pixels(from->left) + 10 : here.x > to_pixels(from->right) - 10;
    if (next->top <= from->top) {
        const double exit = best_exit(sight, *from, *next, goal.x).value_or(nearest);
        const bool is_far = std::abs(inside(*next, exit) - exit) > air_reach(0, to_pixels(next->top - from->top)) - 10;
        return {exit + (exit < here.x ? -20 : 20), is_at_edge && (is_far || next->top == from->top)};
    }
    const bool is_beneath = here.x + 25 > to_pixels(next->left) && here.x - 25 < to_pixels(next->right);
    if (is_beneath && !next->one_way) {
        const bool goes_left = here.x < to_pixels(next->left + next->right) / 2;
        return {goes_left ? to_pixels(next->left) - 60 : to_pixels(next->right) + 60};
    }
    return {inside(*next, goal.x), std::abs(nearest - here.x) < 110 || (is_at_edge && way_ * (nearest - here.x) > 0)};
}

double Steering::in_air(const Sight& sight, Place goal) const {
    const Place here = sight.here();
    const auto shortfall = [&](const Footing& footing, double x) {
        const double reach = air_reach(to_pixels(sight.self.vy), to_pixels(footing.top) - here.y);
        return reach < 0 ? 1e6 : std::max(std::abs(inside(footing, x) - here.x) - reach - 40, 0.0);
    };
    if (landing_ && shortfall(*landing_, here.x) == 0) return inside(*landing_, goal.x);
    if (sight.footings.empty()) return goal.x;
    return inside(std::ranges::min(sight.footings, {},
                                   [&](const Footing& footing) {
                                       return 20 * shortfall(footing, here.x) +
                                              distance({inside(footing, goal.x), to_pixels(footing.top)}, goal);
                                   }),
                  goal.x);
}

sim::Keys Steering::walk(double off) {
    constexpr double kNearEnough = 12;
    const int wanted = off * way_ > kWalk ? way_ : std::abs(off) < kNearEnough ? 0 : off < 0 ? -1 : 1;
    if (++way_age_ >= kShortestPress && wanted != way_) {
        way_ = wanted;
        way_age_ = 0;
    }
    return way_ == 0 ? 0 : way_ < 0 ? sim::kLeft : sim::kRight;
}

sim::Keys Steering::jump(const sim::Player& self, bool is_wanted, std::optional<double> height) {
    if (landing_) {
        const bool is_above = landing_->left < self.x + sim::kBodySize && self.x < landing_->right;
        height = is_above ? std::optional(to_pixels(landing_->top)) : std::nullopt;
    }
    // Letting go halves the speed.
    const bool is_high_enough = height && to_pixels(self.y + self.vy * self.vy / (8 * sim::kGravity)) > *height + 6;
    const bool holds = holds_jump_ ? !self.supported && self.vy > 0 && !is_high_enough : is_wanted && self.supported;
    if (++jump_age_ >= kShortestPress && holds != holds_jump_) {
        holds_jump_ = holds;
        jump_age_ = 0;
    }
    return holds_jump_ ? sim::kJump : 0;
}

sim::Keys Steering::keys(Sight& sight, const Intent& intent) {
    constexpr int kBlockedLong = 8;
    constexpr int kStepsLow = 45;
    constexpr int kStuckLong = 100;
    constexpr int kStepsBack = 25;
    const sim::Player& self = sight.self;
    const bool has_moved = way_ * (self.x - std::exchange(last_x_, self.x)) > 0;
    blocked_for_ = way_ != 0 && !has_moved ? blocked_for_ + 1 : 0;
    if (!intent.goal) {
        holds_jump_ = false;
        return walk(0);
    }
    if (self.presence != sim::Presence::here) return walk(intent.goal->x - sight.here().x);
    const Move move = self.supported ? on_foot(sight, *intent.goal) : Move{in_air(sight, *intent.goal)};
    // Two who meet head on and both jump stay as stuck as before. So each, by chance, lets the other go over.
    if (!self.supported && blocked_for_ == kBlockedLong) stays_low_ = sight.chance() < 0.5 ? kStepsLow : 0;
    if (self.supported && stays_low_ > 0) --stays_low_;
    const bool jumps = move.jumps || ((intent.jumps || blocked_for_ > kBlockedLong) && stays_low_ == 0);
    if (self.supported && jumps) blocked_for_ = 0;
    stuck_for_ = stuck_for_ >= 0 && (way_ == 0 || has_moved) ? 0 : stuck_for_ + 1;
    if (stuck_for_ > kStuckLong && sight.chance() < 0.05) stuck_for_ = -kStepsBack;
    if (stuck_for_ < 0 && !landing_) return walk(sight.here().x - move.x);
    return walk(move.x - sight.here().x) | jump(self, jumps, intent.hop_to);
}

}  // namespace piggyback::content::bots
