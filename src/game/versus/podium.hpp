#pragma once

#include "versus/game_art.hpp"

namespace piggyback::game {

/// Someone as results show them.
struct Entrant {
    sim::Look look;
    std::string name;
    int place = 1;
    /// 0 for none.
    int team = 0;
    bool is_bot = false;
};

/// Whom the outcome places, the best first.
std::vector<Entrant> entrants_of(const WorldSource& source, const sim::World& world, bool has_teams);

/// Such as "Ann wins!". `key` is the string for one winner, which takes a name.
std::string winner_words(const Strings& strings, const std::vector<Entrant>& best_first, const std::string& key);

/// Fills the screen with the first three places on their steps, the rest in a row below, and confetti.
void add_podium(GameObject& parent, const Animation& animation, const std::string& headline,
                std::vector<Entrant> best_first, bool has_cup = false);

}  // namespace piggyback::game
