#include "piggyback/sim/detail/cup.hpp"

#include <algorithm>

namespace piggyback::sim {
namespace {

std::vector<PlayerId> leaders_of(const Cup& cup) {
    std::vector<PlayerId> leaders;
    for (const auto& [place, entry] : standings_of(cup)) {
        if (place == 1) leaders.push_back(entry->player);
    }
    return leaders;
}

}  // namespace

const CupEntry* Cup::find(PlayerId player) const {
    const auto found = std::ranges::find(entries, player, &CupEntry::player);
    return player != 0 && found != entries.end() ? &*found : nullptr;
}

void enter_cup(Cup& cup, PlayerId player, const std::string& name, bool is_bot) {
    if (cup.find(player) != nullptr) {
        std::ranges::find(cup.entries, player, &CupEntry::player)->name = name;
        return;
    }
    const auto is_theirs = [&](const CupEntry& entry) {
        return entry.player == 0 && entry.name == name && entry.is_bot == is_bot;
    };
    if (const auto earlier = std::ranges::find_if(cup.entries, is_theirs); earlier != cup.entries.end()) {
        earlier->player = player;
        return;
    }
    const std::vector<CupPlace> others = standings_of(cup);
    int sum = 0;
    for (const CupPlace& other : others) sum += other.entry->points;
    const auto oldest_gone = std::ranges::find(cup.entries, 0, &CupEntry::player);
    if (cup.entries.size() >= kMostCupEntries && oldest_gone != cup.entries.end()) cup.entries.erase(oldest_gone);
    cup.entries.push_back({player, name, is_bot, sum / std::max(static_cast<int>(others.size()), 1)});
}

void leave_cup(Cup& cup, PlayerId player) {
    for (CupEntry& entry : cup.entries) {
        if (entry.player == player) entry.player = 0;
    }
}

void count_round(Cup& cup, const Outcome& outcome, const PartyFeats& feats) {
    const bool is_decider = cup.needs_decider();
    std::vector<Placing> placings = outcome.placings;
    if (is_decider) {
        std::erase_if(placings, [leaders = leaders_of(cup)](const Placing& placing) {
            return std::ranges::count(leaders, placing.player) == 0;
        });
    }
    for (CupEntry& entry : cup.entries) {
        entry.gained = 0;
        const auto own = std::ranges::find(placings, entry.player, &Placing::player);
        if (own == placings.end()) continue;
        const auto beaten = static_cast<int>(
            std::ranges::count_if(placings, [&](const Placing& other) { return other.place > own->place; }));
        const bool has_won = own->place == 1 && beaten > 0;
        entry.gained = beaten + (has_won && !is_decider ? 1 : 0);
        entry.points += entry.gained;
        entry.wins += has_won && !is_decider ? 1 : 0;
        for (int feat = 0; feat < kFeatCount; ++feat)
            entry.feats.at(feat) = std::min(entry.feats.at(feat) + feats.at(entry.player).at(feat), kMostOfFeat);
    }
    ++cup.played;
    cup.is_over = cup.played >= cup.rounds && (leaders_of(cup).size() < 2 || cup.played >= cup.rounds + kMostDeciders);
}

std::vector<CupPlace> standings_of(const Cup& cup) {
    const auto merit = [](const CupPlace& row) { return std::pair(row.entry->points, row.entry->wins); };
    std::vector<CupPlace> rows;
    for (const CupEntry& entry : cup.entries) {
        if (entry.player != 0) rows.push_back({1, &entry});
    }
    std::ranges::stable_sort(rows, std::greater(), merit);
    for (std::size_t at = 1; at < rows.size(); ++at)
        rows[at].place = merit(rows[at]) == merit(rows[at - 1]) ? rows[at - 1].place : static_cast<int>(at) + 1;
    return rows;
}

}  // namespace piggyback::sim
