#include <benchmark/benchmark.h>

#include <random>

#include "client/history.hpp"
#include "piggyback/client/bot.hpp"

namespace piggyback {
namespace {

/// Ten seconds of bots playing, as the world before each step and the keys for it.
std::vector<std::pair<sim::World, sim::Inputs>> record_play(std::int64_t players) {
    const sim::Level level = sim::playground();
    std::mt19937 dice(1);
    sim::World world;
    std::vector<client::Bot> bots;
    for (std::int64_t i = 0; i < players; ++i)
        bots.emplace_back(sim::join(world, level, static_cast<std::uint32_t>(dice())));
    std::vector<std::pair<sim::World, sim::Inputs>> play;
    while (world.step < 1000) {
        sim::Inputs inputs{};
        for (std::size_t i = 0; i < bots.size(); ++i) inputs.at(i + 1) = bots[i].keys(world.step * sim::kStepTime);
        play.emplace_back(world, inputs);
        sim::step(world, level, inputs);
    }
    return play;
}

void step(benchmark::State& state) {
    const auto play = record_play(state.range());
    const sim::Level level = sim::playground();
    sim::World world;
    for (std::size_t i = 0; state.KeepRunning(); i = (i + 1) % play.size()) {
        world = play[i].first;
        sim::step(world, level, play[i].second);
        benchmark::DoNotOptimize(world);
    }
}

void rollback_20_steps(benchmark::State& state) {
    const auto play = record_play(state.range());
    const sim::Level level = sim::playground();
    for (std::size_t i = 0; state.KeepRunning(); i = (i + 1) % play.size()) {
        client::History history(level);
        history.confirm({.world = play[i].first}, {});
        history.predict_to(history.confirmed() + 20, {}, history.confirmed() + 20);
        benchmark::DoNotOptimize(history);
    }
}

void pack_and_unpack(benchmark::State& state) {
    const auto play = record_play(state.range());
    const std::vector<std::uint8_t> ages(state.range(), 7);
    for (std::size_t i = 0; state.KeepRunning(); i = (i + 1) % play.size()) {
        const wire::Bytes bytes = wire::pack_snapshot(1, 0, 0, wire::pack_world(play[i].first, ages));
        benchmark::DoNotOptimize(wire::unpack_from_server(1, bytes));
    }
}

BENCHMARK(step)->Arg(8)->Arg(64);
BENCHMARK(rollback_20_steps)->Arg(8)->Arg(64);
BENCHMARK(pack_and_unpack)->Arg(8)->Arg(64);

}  // namespace
}  // namespace piggyback
