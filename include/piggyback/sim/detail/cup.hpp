// A series of rounds, and how their placings add up. docs/versus.md tells it for players.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "piggyback/sim/detail/feats.hpp"
#include "piggyback/sim/detail/mode.hpp"

namespace piggyback::sim {

inline constexpr int kMostCupRounds = 50;
/// After so many extra rounds, leaders who are still level share the cup.
inline constexpr int kMostDeciders = 3;
/// With those who have left, of whom the oldest are forgotten.
inline constexpr std::size_t kMostCupEntries = 96;

/// For how long the party is shown the standings after a round's results, and the ceremony after the last.
inline constexpr int kStandingsSteps = 6 * kStepsInSecond;
inline constexpr int kCeremonySteps = 24 * kStepsInSecond;

struct CupEntry {
    /// 0 for someone who has left. Their points wait for them, by their name.
    PlayerId player = 0;
    std::string name;
    bool is_bot = false;
    int points = 0;
    /// In the last round.
    int gained = 0;
    /// Rounds.
    int wins = 0;
    Feats feats{};

    bool operator==(const CupEntry&) const = default;
};

struct Cup {
    /// Empty while no cup is on.
    std::string id;
    /// Tells this cup from others.
    std::uint32_t key = 0;
    int rounds = 0;
    /// With any deciders.
    int played = 0;
    /// The seed of the last round that was counted, which a new host must not count again.
    std::uint32_t counted = 0;
    bool is_over = false;
    std::vector<CupEntry> entries;

    bool is_on() const { return !id.empty(); }
    /// The next round is only to part the leaders.
    bool needs_decider() const { return is_on() && !is_over && played >= rounds; }
    const CupEntry* find(PlayerId player) const;

    bool operator==(const Cup&) const = default;
};

/// Someone who comes late starts with the mean of the others' points. Someone who comes back gets their own.
void enter_cup(Cup& cup, PlayerId player, const std::string& name, bool is_bot);
void leave_cup(Cup& cup, PlayerId player);

/// A point for each player who was beaten, and one more for winning. In a decider only the leaders can score.
void count_round(Cup& cup, const Outcome& outcome, const PartyFeats& feats);

struct CupPlace {
    int place = 1;
    const CupEntry* entry = nullptr;
};

/// Those who are there, the best first: by points, and then by rounds won.
std::vector<CupPlace> standings_of(const Cup& cup);

}  // namespace piggyback::sim
