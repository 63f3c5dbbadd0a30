// What lies between the keys that a plan asks for and those that are pressed.
#pragma once

#include <array>
#include <deque>
#include <random>

#include "piggyback/sim/world.hpp"

namespace piggyback::content {

/// Each change of keys comes 150 to 250 ms late, drawn afresh. The players allow for 200 ms, as people learn to: they
/// act on a forecast, which they put right every 50 ms.
class LateHands {
public:
    /// `level` must outlive it.
    LateHands(const sim::Level& level, const sim::World& world, std::uint32_t seed);

    const sim::World& forecast() const { return forecast_; }
    /// Steps the world, with the keys that have come through by now.
    void step(sim::World& world, const sim::Inputs& wanted);

private:
    struct Change {
        sim::Step expected = 0;
        sim::Step due = 0;
        sim::Keys keys = 0;
    };

    sim::Inputs expected_at(sim::Step step) const;
    void look_ahead(const sim::World& world);

    const sim::Level* level_;
    std::mt19937 dice_;
    std::array<std::deque<Change>, sim::kMaxPlayers + 1> changes_;
    std::vector<sim::PlayerId> ids_;
    sim::Inputs wanted_{};
    sim::Inputs held_{};
    sim::World forecast_;
    bool is_off_ = false;
};

/// One person with two piglets: the keys go to one of them, or alike to both, and a swap takes 0.4 s.
class OnePairOfHands {
public:
    /// The world has two players.
    sim::Inputs press(const sim::World& world, const sim::Inputs& asked);

private:
    /// Both are what the piglets obey.
    sim::Inputs steer(const sim::World& world, const sim::Inputs& wanted);

    /// In World::players.
    std::size_t steered_ = 0;
    int swap_left_ = 0;
    /// For how long the steered one has got nowhere, and has had nothing to do.
    int stuck_for_ = 0;
    int idle_for_ = 0;
    std::pair<sim::Length, sim::Length> was_at_;
};

}  // namespace piggyback::content
