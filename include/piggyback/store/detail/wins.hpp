#pragma once

#include <string>

namespace piggyback::store {

/// How one round or cup went for one person.
struct Finish {
    /// The same in every window that saw it, so that it is kept once.
    std::string key;
    std::string name;
    /// The game's id, or the cup's.
    std::string game;
    bool is_cup = false;
    bool has_won = false;

    bool operator==(const Finish&) const = default;
};

struct WinCount {
    std::string name;
    int cups = 0;
    int rounds_won = 0;
    int rounds = 0;

    bool operator==(const WinCount&) const = default;
};

}  // namespace piggyback::store
