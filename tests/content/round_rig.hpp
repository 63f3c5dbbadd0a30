#pragma once

#include <numeric>

#include "support/versus.hpp"

namespace piggyback::tests {

/// A round in one of the game's arenas, with ids from 1, whose keys a test holds.
struct RoundRig {
    RoundRig(const std::string& id, int count, std::uint64_t seed = 1) : level(game_level(id)) { begin(count, seed); }

    void begin(int count, std::uint64_t seed) {
        std::vector<sim::PlayerId> ids(count);
        std::iota(ids.begin(), ids.end(), 1);
        world = sim::begin(level->rules, ids, seed);
    }

    void run(int steps) {
        for (int done = 0; done < steps; ++done) sim::step(world, level->rules, keys);
    }

    /// To the first step of play.
    void start() {
        keys.fill(sim::kUp);
        run(1);
        keys = {};
        run(sim::versus::kCountdownSteps);
    }

    /// Returns whether it came to hold within that many steps.
    bool run_until(const std::function<bool()>& holds, int steps) {
        for (; steps > 0 && !holds(); --steps) run(1);
        return holds();
    }

    /// In pixels, from the middle of the stage and above the spawn.
    void put(sim::PlayerId id, int x, int y = 0) {
        player(id).x = sim::versus::stage_of(world, level->rules).middle_x() + x * sim::kPixel - sim::kBodySize / 2;
        player(id).y = level->rules.spawn.bottom + y * sim::kPixel;
        player(id).carrier = 0;
    }

    void set_time(int steps) { world.mode_state[sim::versus::kTimeSlot] = steps; }
    sim::Player& player(sim::PlayerId id) { return *std::ranges::find(world.players, id, &sim::Player::id); }
    sim::versus::Phase phase() const { return sim::versus::phase_of(world); }
    std::vector<int> places() const { return places_in(world, *level); }

    content::SharedLevel level;
    sim::World world;
    sim::Inputs keys{};
};

}  // namespace piggyback::tests
