#pragma once

namespace piggyback::sim::props::wagon {

/// For how long a press of jump counts.
inline constexpr int kHeaveSteps = 80;

/// Three in four of the crew must press jump.
constexpr int heaves_needed(int crew) {
    return (3 * crew + 3) / 4;
}

}  // namespace piggyback::sim::props::wagon
