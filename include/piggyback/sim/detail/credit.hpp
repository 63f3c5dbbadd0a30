// Who is named for what in the results of a level or a run.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "piggyback/sim/detail/feats.hpp"
#include "piggyback/sim/recording.hpp"

namespace piggyback::sim {

/// What one player did.
struct Effort {
    Feats feats{};
    /// The most steps in a row without being out.
    int longest_life = 0;

    int of(Feat feat) const { return feats.at(static_cast<std::size_t>(feat)); }
    /// For a person with two piglets, or over several levels.
    void add(const Effort& other);
};

/// Plays the recording to its end, or until `stop`. What was rewound or tried again counts too.
std::map<PlayerId, Effort> efforts_in(const Level& level, const Recording& recording, const std::stop_token& stop = {});

struct Credit {
    enum class Kind : std::uint8_t { carried_most, fell_most, lasted_longest, award };

    Kind kind = Kind::award;
    /// Indices of the players. Those who tie share it.
    std::vector<std::size_t> players;
    /// In times or in steps.
    int amount = 0;
    /// For an award.
    Feat feat = Feat::resting;

    bool operator==(const Credit&) const = default;
};

/// Who carried most, fell most and lasted longest, leaving out what nobody did or all did alike. Then an award for
/// each player whom those do not name.
std::vector<Credit> credits_for(std::span<const Effort> players);

}  // namespace piggyback::sim
