#include "piggyback/sim/detail/credit.hpp"

#include <algorithm>

namespace piggyback::sim {
namespace {

int amount_toward(Credit::Kind kind, const Effort& effort) {
    if (kind == Credit::Kind::lasted_longest) return effort.longest_life;
    return effort.of(kind == Credit::Kind::carried_most ? Feat::carrying : Feat::falls);
}

Credit leaders_in(Credit::Kind kind, std::span<const Effort> players) {
    Credit credit{kind};
    for (const Effort& effort : players) credit.amount = std::max(credit.amount, amount_toward(kind, effort));
    for (std::size_t at = 0; at < players.size(); ++at) {
        if (amount_toward(kind, players[at]) == credit.amount) credit.players.push_back(at);
    }
    return credit;
}

}  // namespace

void Effort::add(const Effort& other) {
    std::ranges::transform(feats, other.feats, feats.begin(),
                           [](int own, int more) { return std::min(own + more, kMostOfFeat); });
    longest_life = std::max(longest_life, other.longest_life);
}

std::map<PlayerId, Effort> efforts_in(const Level& level, const Recording& recording, const std::stop_token& stop) {
    std::map<PlayerId, Effort> efforts;
    PartyFeats feats{};
    std::array<int, kMaxPlayers + 1> lives{};
    Playback playback(level, recording);
    for (World before = playback.world(); !stop.stop_requested() && playback.step(); before = playback.world()) {
        const World& world = playback.world();
        // A rewind is no move of anyone's.
        if (world.clock != before.clock + 1) continue;
        count_feats(before, world, feats);
        for (const Player& player : world.players) {
            int& life = lives.at(player.id);
            life = player.presence == Presence::out ? 0 : life + 1;
            int& longest = efforts[player.id].longest_life;
            longest = std::max(longest, life);
        }
    }
    for (auto& [id, effort] : efforts) effort.feats = feats.at(id);
    return efforts;
}

std::vector<Credit> credits_for(std::span<const Effort> players) {
    using enum Credit::Kind;
    std::vector<Credit> credits;
    std::vector<bool> is_named(players.size());
    for (const Credit::Kind kind : {carried_most, fell_most, lasted_longest}) {
        Credit credit = leaders_in(kind, players);
        if (credit.amount == 0 || (players.size() > 1 && credit.players.size() == players.size())) continue;
        for (const std::size_t player : credit.players) is_named[player] = true;
        credits.push_back(std::move(credit));
    }
    std::vector<std::size_t> rest;
    std::vector<Feats> feats;
    for (std::size_t at = 0; at < players.size(); ++at) {
        if (is_named[at]) continue;
        rest.push_back(at);
        Feats& own = feats.emplace_back(players[at].feats);
        // Those two have been given already.
        own[static_cast<std::size_t>(Feat::carrying)] = own[static_cast<std::size_t>(Feat::falls)] = 0;
    }
    const std::vector<Feat> awards = awards_for(feats);
    for (std::size_t at = 0; at < rest.size(); ++at)
        credits.push_back({award, {rest[at]}, players[rest[at]].of(awards[at]), awards[at]});
    return credits;
}

}  // namespace piggyback::sim
