#pragma once

#include <map>
#include <string>
#include <vector>

#include "../formula.hpp"
#include "piggyback/content/level.hpp"
#include "piggyback/sim/world.hpp"

namespace piggyback::content {

/// A plan's places are in tiles, with rows counted downward as in Tiled. A player's is the middle of its feet.
double column_of(const sim::Player& player);
double row_of(const sim::Player& player);

/// The world as one player sees it, and the names that a plan's formulas can use.
struct PlanContext {
    const Level& level;
    const sim::World& world;
    /// The newest world that the server has confirmed. Over a network `world` is a prediction, and this is older.
    const sim::World& confirmed;
    /// Player 1 is at index 0.
    const std::vector<sim::PlayerId>& ids_by_number;
    const std::map<std::string, double>& variables;
    int number = 1;
    /// Since the present action began.
    double seconds = 0;
    /// Its keys are only wishes, which a person follows roughly.
    bool is_person = false;

    /// Whether `world` is a guess.
    bool lags() const { return &world != &confirmed; }
    PlanContext as_confirmed() const {
        return {level, confirmed, confirmed, ids_by_number, variables, number, seconds};
    }
    /// Throws BadMap if there is no player of that number.
    const sim::Player& player(double which) const;
    const sim::Player& self() const { return player(number); }
    double value(const Formula& formula) const;
    /// The boxes of those props that are there and pass the test, or are of that kind.
    std::vector<sim::Box> boxes(const std::function<bool(const sim::Prop&)>& is_wanted) const;
    std::vector<sim::Box> boxes(sim::Kind kind) const;
};

}  // namespace piggyback::content
