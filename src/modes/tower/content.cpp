#include <algorithm>

#include "bots/sight.hpp"
#include "tower/state.hpp"

namespace piggyback::content::modes::tower {
namespace {

using namespace bots;
using namespace sim::modes::tower;

int load_of(const sim::World& world, const sim::Player& base) {
    int most = 0;
    for (const sim::Player& rider : world.players) {
        const std::vector<const sim::Player*> under = sim::versus::stack_under(world, rider);
        if (rider.team == base.team && !under.empty() && under.back() == &base)
            most = std::max(most, static_cast<int>(under.size()));
    }
    return most;
}

/// Goes for the foot of the other team's tower, unless its own is the taller.
Intent topple(Sight& sight) {
    const sim::Player* top = top_of(sight.seen, 3 - sight.self.team);
    const bool leads = points_for(sight.seen, sight.self.team) > points_for(sight.seen, 3 - sight.self.team);
    if (top == nullptr || leads) return {.goal = sight.here(), .tap = sight.shove()};
    const std::vector<const sim::Player*> under = sim::versus::stack_under(sight.seen, *top);
    const Place foot = sight.expect(under.empty() ? *top : *under.back());
    return {.goal = Place{foot.x + std::copysign(60, sight.here().x - foot.x), foot.y}, .tap = sight.shove()};
}

/// The team's tallest tower hops onto one lone piglet after another, while the others wait beside it.
Intent decide(Sight& sight) {
    const sim::World& seen = sight.seen;
    if (const sim::Player* carrier = seen.find(sight.self.carrier)) {
        const sim::Player* then = seen.find(sight.self.id);
        const double off = then != nullptr && then->carrier == carrier->id ? sim::to_pixels(carrier->x - then->x) : 0;
        const bool has_moved = sight.last.goal.has_value();
        return std::abs(off) > 35 && !has_moved ? Intent{Place{sight.here().x + off / 2, sight.here().y}} : Intent{};
    }
    const sim::Player* builder = nullptr;
    std::vector<const sim::Player*> steps;
    const auto rank = [&](const sim::Player& base) {
        return std::pair(load_of(seen, base), -sim::versus::forward_of(base.team) * base.x);
    };
    for (const sim::Player& other : seen.players) {
        if (other.presence != sim::Presence::here || seen.find(other.carrier) != nullptr) continue;
        if (other.team == sight.self.team && (builder == nullptr || rank(other) > rank(*builder))) builder = &other;
        if (other.id != sight.self.id && std::ranges::count(seen.players, other.id, &sim::Player::carrier) == 0)
            steps.push_back(&other);
    }
    if (builder != nullptr && builder->id != sight.self.id) {
        const Place there = sight.expect(*builder);
        return distance(there, sight.here()) > 220 ? Intent{there} : Intent{};
    }
    const auto is_rival = [&](const sim::Player* other) { return other->team != sight.self.team; };
    if (!std::ranges::all_of(steps, is_rival)) std::erase_if(steps, is_rival);
    const sim::Player* step = sight.nearest(steps);
    if (step == nullptr) return topple(sight);
    Intent intent = sight.pounce(*step);
    if (!is_rival(step)) return intent;
    const auto rides_it = [&](const sim::Player* rival) { return rival->carrier == sight.self.id; };
    const std::vector<const sim::Player*> rivals = sight.rivals();
    // Whoever is ahead need only keep from being climbed.
    if (points_for(seen, sight.self.team) > points_for(seen, step->team) && seen.players.size() == 2 && sight.dares())
        return sight.flee(rivals);
    // A tower is not put on someone who can throw it off.
    if (builder != nullptr && load_of(seen, *builder) > 0) return topple(sight);
    // It lets a rival's jump pass, and lands on that rival in turn.
    if (!step->supported && step->vy > 0) intent.jumps = intent.jumps && !sight.dares();
    if (!intent.jumps || std::ranges::any_of(rivals, rides_it)) intent.tap = sight.shove();
    return intent;
}

}  // namespace

constinit const ModeContent kContent = game_content(decide);

}  // namespace piggyback::content::modes::tower
