#include "plan/hands.hpp"

#include <algorithm>
#include <utility>

#include "piggyback/sim/detail/shared_keys.hpp"

namespace piggyback::content {
namespace {

constexpr int kLeastDelay = 15;
constexpr int kMostDelay = 25;
constexpr int kUsualDelay = (kLeastDelay + kMostDelay) / 2;
constexpr int kStepsBetweenLooks = 5;
constexpr int kSwapSteps = 40;
constexpr int kStepsToLetGo = 3;
constexpr int kStepsToNotice = 30;

}  // namespace

LateHands::LateHands(const sim::Level& level, const sim::World& world, std::uint32_t seed)
    : level_(&level), dice_(seed) {
    for (const sim::Player& player : world.players) ids_.push_back(player.id);
    look_ahead(world);
}

sim::Inputs LateHands::expected_at(sim::Step step) const {
    sim::Inputs inputs = held_;
    for (const sim::PlayerId id : ids_) {
        for (const Change& change : changes_[id]) {
            if (change.expected <= step) inputs[id] = change.keys;
        }
    }
    return inputs;
}

void LateHands::look_ahead(const sim::World& world) {
    forecast_ = world;
    while (forecast_.step < world.step + kUsualDelay) sim::step(forecast_, *level_, expected_at(forecast_.step));
    is_off_ = false;
}

void LateHands::step(sim::World& world, const sim::Inputs& wanted) {
    const sim::Step now = world.step;
    const sim::Inputs expected = expected_at(now);
    for (const sim::PlayerId id : ids_) {
        std::deque<Change>& changes = changes_[id];
        if (std::exchange(wanted_[id], wanted[id]) != wanted[id]) {
            const sim::Step due = now + kLeastDelay + static_cast<int>(dice_() % (kMostDelay - kLeastDelay + 1));
            changes.push_back(
                {now + kUsualDelay, changes.empty() ? due : std::max(due, changes.back().due + 1), wanted[id]});
        }
        if (changes.empty() || changes.front().due > now) continue;
        held_[id] = changes.front().keys;
        changes.pop_front();
    }
    sim::step(world, *level_, held_);
    is_off_ = is_off_ || held_ != expected;
    is_off_&& now % kStepsBetweenLooks == 0 ? look_ahead(world) : sim::step(forecast_, *level_, wanted);
}

sim::Inputs OnePairOfHands::press(const sim::World& world, const sim::Inputs& asked) {
    if (swap_left_ > 0 && --swap_left_ > 0) return {};
    const sim::PlayerId first = world.players[0].id;
    const sim::PlayerId second = world.players[1].id;
    const auto to_both = [&](sim::Inputs keys) {
        keys[first] = keys[second] = static_cast<sim::Keys>(keys[first] | keys[second]);
        return keys;
    };
    // Where keys are shared out, the same keys can have two piglets do different things.
    const sim::Inputs wanted = sim::obeyed_keys(world, asked);
    if (sim::are_keys_shared(world) && sim::obeyed_keys(world, to_both(asked)) == wanted) return to_both(asked);
    const sim::Inputs held = sim::keys_to_hold(world, steer(world, wanted));
    return held[first] != 0 && held[second] != 0 ? to_both(held) : held;
}

sim::Inputs OnePairOfHands::steer(const sim::World& world, const sim::Inputs& wanted) {
    const sim::Player& own = world.players[steered_];
    const sim::Player& other = world.players[1 - steered_];
    const bool climbs = (wanted[own.id] & (sim::kUp | sim::kDown)) != 0;
    const bool has_moved =
        std::abs(own.x - was_at_.first) + (climbs ? std::abs(own.y - was_at_.second) : 0) > sim::kBodySize / 4;
    stuck_for_ = has_moved || (wanted[own.id] & ~sim::kJump) == 0 ? 0 : stuck_for_ + 1;
    if (has_moved) was_at_ = {own.x, own.y};
    idle_for_ = wanted[own.id] == 0 ? idle_for_ + 1 : 0;
    // Two jumps at once could not both be steered to their ends.
    if (wanted[own.id] == wanted[other.id] && (wanted[own.id] & sim::kJump) == 0 && own.leap == sim::Leap::none)
        return wanted;
    if (wanted[other.id] != 0 && own.leap == sim::Leap::none &&
        (idle_for_ > kStepsToLetGo || stuck_for_ > kStepsToNotice)) {
        steered_ = 1 - steered_;
        swap_left_ = kSwapSteps;
        stuck_for_ = idle_for_ = 0;
        return {};
    }
    sim::Inputs inputs{};
    inputs[own.id] = wanted[own.id];
    return inputs;
}

}  // namespace piggyback::content
