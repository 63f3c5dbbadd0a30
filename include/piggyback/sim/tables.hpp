// What things are worth in Dash. docs/dash.md says how the files become these.
#pragma once

#include <cstdint>
#include <vector>

#include "piggyback/sim/units.hpp"

namespace piggyback::sim {

/// Whole hundred-millionths of a point, in which a rate with six decimals is exact for every step.
using Score = std::int64_t;
inline constexpr Score kPoint = 100'000'000;
/// A score stops here, far enough from overflowing that any one more item can be added.
inline constexpr Score kTopScore = 50'000'000'000 * kPoint;
inline constexpr int kMostTableRows = 1000;

constexpr double to_points(Score score) {
    return static_cast<double>(score) / kPoint;
}

struct Item {
    std::int64_t id = 0;
    Score score = 0;

    bool operator==(const Item&) const = default;
};

struct DashStage {
    std::int64_t id = 0;
    Score from = 0;
    Score per_step = 0;
    /// Indexes into Tables::items, in rising order.
    std::vector<int> items;

    Score per_second() const { return per_step * kStepsInSecond; }
    bool operator==(const DashStage&) const = default;
};

struct Tables {
    /// The first begins at 0, and each of the others later than the one before.
    std::vector<DashStage> stages;
    /// From the least to the best.
    std::vector<Item> items;

    bool operator==(const Tables&) const = default;
};

/// A run's score, and where it came from.
struct Tally {
    Score score = 0;
    /// The steps spent in each stage, up to the present one.
    std::vector<Step> steps{0};
    /// How many were taken of each of Tables::items, up to the best so far.
    std::vector<std::int64_t> taken;

    int stage() const { return static_cast<int>(steps.size()) - 1; }
    void add_step(const Tables& tables);
    void add_item(const Tables& tables, int item);
    bool operator==(const Tally&) const = default;
};

}  // namespace piggyback::sim
