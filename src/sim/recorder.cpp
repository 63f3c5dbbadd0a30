#include "piggyback/sim/recorder.hpp"

#include <utility>

#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim {
namespace {

/// Room for the events that one more step may bring.
constexpr std::size_t kLastEvents = 1000;

}  // namespace

Recorder::Recorder(Recording recording, World world) : recording_(std::move(recording)), world_(std::move(world)) {
    for (const RecordedEvent& event : recording_.events()) {
        if (event.what == RecordedEvent::What::keys) noted_.at(event.id) = static_cast<Keys>(event.value);
    }
}

void Recorder::note(RecordedEvent event) {
    event.tick = recording_.ticks;
    if (!recording_.is_full()) recording_.events().push_back(std::move(event));
}

void Recorder::perform(const Level& level, RecordedEvent event) {
    if (sim::perform(world_, level, event, recording_.seed)) note(std::move(event));
}

void Recorder::step(const Level& level, const Inputs& inputs) {
    // A score is worth nothing without its replay, so a run ends while there is still room.
    const bool is_nearly_full =
        recording_.events().size() + kLastEvents > kMostEvents || recording_.ticks + 1 >= kMostTicks;
    if (is_nearly_full && mode_of(level).is_scored) world_.cleared = true;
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
    note({.what = RecordedEvent::What::rewind, .value = static_cast<std::int32_t>(tick)});
}

}  // namespace piggyback::sim
