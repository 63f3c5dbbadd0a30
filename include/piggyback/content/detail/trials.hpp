// Proofs that are nearer to what people do. docs/plans.md describes each.
#pragma once

#include <functional>
#include <optional>

#include "piggyback/content/plan.hpp"

namespace piggyback::content {

/// For each leg.
inline constexpr int kMostRetries = 5;

struct Trial {
    /// With a seed, every key comes late, and a leg that goes wrong is tried again.
    std::optional<std::uint32_t> clumsy;
    /// One pair of hands steers both players.
    bool is_alone = false;
    /// The plan makes its detour for the truffle, and the proof fails without it.
    bool wants_truffle = false;
    /// Sees the world after each step, with the plan's line and a way to have everyone's place described.
    std::function<void(const sim::World& world, int line, const std::function<std::string()>& describe)> watch;
};

struct TrialResult : Proof {
    /// Until the leg at which it began was solved.
    sim::Step leg_steps = 0;
    int retries = 0;
    bool has_truffle = false;
    /// The share of the time for which the idlest player had no part in what went on.
    double most_idle = 0;
};

/// Whether it has legs, and a part of its plan for each.
bool has_plan_in_legs(const Level& level);
/// With ids 1 to `players`, at the start of that leg, from 0.
sim::World start_of(const Level& level, int players, int leg = 0);
/// Plays on to the door. The world must be at the start of a leg.
TrialResult play_on(const Level& level, sim::World world, const Trial& trial = {});

}  // namespace piggyback::content
