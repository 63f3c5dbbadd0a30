#include "history.hpp"

#include <algorithm>

namespace piggyback::client {
namespace {

/// After a longer gap between snapshots, the history starts again instead of simulating the missing steps.
constexpr sim::Step kLongestGap = 100;

sim::Inputs held_keys(const sim::World& world) {
    sim::Inputs inputs{};
    for (const sim::Player& player : world.players) inputs[player.id] = player.keys_down();
    return inputs;
}

}  // namespace

void History::confirm(const wire::Snapshot& snapshot, const sim::KeyCursor& own_keys) {
    if (!empty() && snapshot.world.step - last() > kLongestGap) entries_.clear();
    std::optional<sim::World> simulated;
    if (!empty()) {
        fill_gap_before(snapshot);
        if (last() > confirmed_) simulated = step_towards(snapshot);
    }
    entries_.push_back({snapshot.world, own_keys, std::move(simulated)});
    confirmed_ = snapshot.world.step;
}

void History::fill_gap_before(const wire::Snapshot& snapshot) {
    drop_predictions_from(snapshot.world.step - wire::kOldestKeyAge);
    while (last() + 1 < snapshot.world.step) entries_.push_back({step_towards(snapshot), entries_.back().own_keys});
}

/// A snapshot dates only each player's latest key change, so this is a guess if lost snapshots held earlier ones.
sim::World History::step_towards(const wire::Snapshot& snapshot) const {
    sim::World world = entries_.back().world;
    sim::Inputs inputs = held_keys(world);
    const sim::Step age = snapshot.world.step - (world.step + 1);
    for (std::size_t i = 0; i < snapshot.world.players.size(); ++i) {
        const sim::Player& player = snapshot.world.players[i];
        if (age <= snapshot.key_ages[i]) inputs[player.id] = player.keys_down();
    }
    sim::step(world, *level_, inputs);
    return world;
}

void History::drop_predictions_from(sim::Step step) {
    while (last() >= step && last() > confirmed_) entries_.pop_back();
}

void History::predict_to(sim::Step step, const Own& own, sim::Step trust_until) {
    while (last() < step) {
        Entry next{entries_.back().world, entries_.back().own_keys};
        sim::Inputs inputs = last() < trust_until ? held_keys(next.world) : sim::Inputs{};
        next.own_keys.advance(own.changes, last() + 1);
        const sim::SlotKeys held = sim::keys_of(next.own_keys);
        for (int slot = 0; slot < sim::kSlots; ++slot) inputs[own.seats[slot]] = held[slot];
        sim::step(next.world, *level_, inputs);
        entries_.push_back(std::move(next));
    }
}

void History::forget_before(sim::Step step) {
    while (first() < std::min(step, confirmed_)) entries_.pop_front();
}

const sim::World& History::at(sim::Step step) const {
    return entry_at(step).world;
}

const sim::World& History::simulated_at(sim::Step step) const {
    const Entry& entry = entry_at(step);
    return entry.simulated && step == entry.world.step && step > first() ? *entry.simulated : entry.world;
}

const History::Entry& History::entry_at(sim::Step step) const {
    return entries_[std::clamp(step, first(), last()) - first()];
}

}  // namespace piggyback::client
