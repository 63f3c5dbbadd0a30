#pragma once

#include <array>

#include "history.hpp"

namespace piggyback::client {

/// The two moments that can be shown, in steps.
struct Moments {
    double interpolated = 0;
    double predicted = 0;
};

/// The moment at which to draw each player, by id. Bodies that touch at any time between the two moments form a
/// group with one moment, which slides from the interpolated to the predicted as the group nears an own character.
std::array<double, sim::kMaxPlayers + 1> choose_moments(const History& history, const Moments& moments,
                                                        const wire::Seats& own);

}  // namespace piggyback::client
