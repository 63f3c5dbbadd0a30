#include "history.hpp"

#include <algorithm>

namespace piggyback::client {
namespace {

/// Across a longer gap it is cheaper to start afresh.
constexpr sim::Step kLongestGap = 100;

sim::Inputs held_keys(const sim::World& world) {
    sim::Inputs inputs{};
    for (const sim::Player& player : world.players) inputs[player.id] = player.held;
    return inputs;
}

}  // namespace

void History::confirm(const wire::Snapshot& snapshot, const sim::KeyCursor& own_keys) {
    if (!empty() && snapshot.world.step - last() > kLongestGap) moments_.clear();
    if (!empty()) fill_gap_before(snapshot);
    moments_.push_back({snapshot.world, own_keys});
    confirmed_ = snapshot.world.step;
}

/// The steps that were not sent are simulated, with each change of keys at the step that its age gives.
void History::fill_gap_before(const wire::Snapshot& snapshot) {
    retract(snapshot.world.step - wire::kOldestKeyAge);
    while (last() + 1 < snapshot.world.step) {
        Moment next = moments_.back();
        sim::Inputs inputs = held_keys(next.world);
        const sim::Step age = snapshot.world.step - (last() + 1);
        for (std::size_t i = 0; i < snapshot.world.players.size(); ++i) {
            const sim::Player& player = snapshot.world.players[i];
            if (age <= snapshot.key_ages[i]) inputs[player.id] = player.held;
        }
        sim::step(next.world, *level_, inputs);
        moments_.push_back(std::move(next));
    }
}

void History::retract(sim::Step step) {
    while (last() >= step && last() > confirmed_) moments_.pop_back();
}

void History::predict_to(sim::Step step, const Own& own, sim::Step trust_until) {
    while (last() < step) {
        Moment next = moments_.back();
        sim::Inputs inputs = last() < trust_until ? held_keys(next.world) : sim::Inputs{};
        next.own_keys.advance(own.changes, last() + 1);
        for (int slot = 0; slot < sim::kCouchSlots; ++slot) inputs[own.seats[slot]] = next.own_keys.held[slot];
        sim::step(next.world, *level_, inputs);
        moments_.push_back(std::move(next));
    }
}

void History::forget_before(sim::Step step) {
    while (first() < std::min(step, confirmed_)) moments_.pop_front();
}

const sim::World& History::at(sim::Step step) const {
    return moments_[std::clamp(step, first(), last()) - first()].world;
}

}  // namespace piggyback::client
