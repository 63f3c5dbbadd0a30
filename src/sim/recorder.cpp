#include "piggyback/sim/recorder.hpp"

#include <utility>

namespace piggyback::sim {
namespace {

/// Room for the deeds that one more step may bring.
constexpr std::size_t kLastDeeds = 1000;

}  // namespace

Recorder::Recorder(Recording recording, World world) : recording_(std::move(recording)), world_(std::move(world)) {
    for (const Deed& deed : recording_.deeds) {
        if (deed.what == Deed::What::keys) noted_.at(deed.id) = static_cast<Keys>(deed.value);
    }
}

void Recorder::note(Deed deed) {
    deed.tick = recording_.ticks;
    if (!recording_.is_full()) recording_.deeds.push_back(std::move(deed));
}

void Recorder::perform(const Level& level, Deed deed) {
    if (sim::perform(world_, level, deed, recording_.seed)) note(std::move(deed));
}

void Recorder::step(const Level& level, const Inputs& inputs) {
    // A score is worth nothing without its replay, so a run ends while there is still room.
    const bool is_nearly_full = recording_.deeds.size() + kLastDeeds > kMostDeeds || recording_.ticks + 1 >= kMostTicks;
    if (world_.dash && is_nearly_full) world_.cleared = true;
    const Step clock = world_.clock;
    sim::step(world_, level, inputs);
    if (world_.clock == clock || recording_.is_full()) return;
    for (const Player& player : world_.players) {
        const Keys keys = inputs[player.id];
        if (std::exchange(noted_[player.id], keys) != keys) note({.id = player.id, .value = keys});
    }
    ++recording_.ticks;
}

void Recorder::rewind(Step tick, World past) {
    past.step = world_.step;
    world_ = std::move(past);
    note({.what = Deed::What::rewind, .value = static_cast<std::int32_t>(tick)});
}

}  // namespace piggyback::sim
