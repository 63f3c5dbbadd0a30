#include "piggyback/sim/detail/feats.hpp"

#include <algorithm>
#include <bitset>

#include "piggyback/sim/detail/versus.hpp"

namespace piggyback::sim {

void count_feats(const World& before, const World& after, PartyFeats& feats) {
    Length peak = std::numeric_limits<Length>::min();
    for (const Player& player : after.players) {
        if (player.presence == Presence::here) peak = std::max(peak, player.y);
    }
    for (const Player& now : after.players) {
        const Player* then = before.find(now.id);
        if (then == nullptr) continue;
        const auto add = [&own = feats[now.id]](Feat feat, bool is_done) {
            own[static_cast<int>(feat)] += is_done ? 1 : 0;
        };
        const auto snuggles = [&](const Player& other) {
            return other.id != now.id && other.presence == Presence::here &&
                   other.box().overlaps(now.box().grown(kPixel, 0));
        };
        add(Feat::falls, then->presence == Presence::here && now.presence == Presence::out);
        add(Feat::clouds, versus::is_on_cloud(now));
        add(Feat::presses, (now.held & ~then->held) != 0);
        if (now.presence != Presence::here) continue;
        add(Feat::jumps, now.leap == Leap::held && then->leap != Leap::held);
        add(Feat::shoves, now.cooldown > then->cooldown);
        add(Feat::knocks, now.stunned > then->stunned);
        add(Feat::turns, now.facing_left != then->facing_left);
        add(Feat::carrying, std::ranges::count(after.players, now.id, &Player::carrier) > 0);
        add(Feat::riding, after.find(now.carrier) != nullptr);
        add(Feat::running, now.supported && direction(now.held) != 0);
        add(Feat::resting, now.held == 0);
        add(Feat::flying, !now.supported);
        add(Feat::leftward, direction(now.held) < 0);
        add(Feat::rightward, direction(now.held) > 0);
        add(Feat::snuggling, std::ranges::any_of(after.players, snuggles));
        add(Feat::highest, now.y == peak);
    }
}

std::vector<Feat> awards_for(std::span<const Feats> players) {
    std::array<std::int64_t, kFeatCount> totals{};
    for (const Feats& feats : players) std::ranges::transform(totals, feats, totals.begin(), std::plus());
    struct Claim {
        /// Of all that was done of it.
        std::int64_t share = 0;
        std::size_t player = 0;
        int feat = 0;
    };
    std::vector<Claim> claims;
    for (std::size_t player = 0; player < players.size(); ++player) {
        for (int feat = 0; feat < kFeatCount; ++feat) {
            // One fall out of one is less of a feat than twenty out of thirty.
            const std::int64_t doubt = is_timed(static_cast<Feat>(feat)) ? 3 * kStepsInSecond : 3;
            const std::int64_t share = std::int64_t{players[player][feat]} * 1'000'000 / (totals.at(feat) + doubt);
            if (share > 0) claims.push_back({share, player, feat});
        }
    }
    std::ranges::stable_sort(claims, std::greater(), &Claim::share);
    std::vector<std::optional<Feat>> chosen(players.size());
    std::bitset<kFeatCount> given;
    for (const bool may_repeat : {false, true}) {
        for (const auto& [share, player, feat] : claims) {
            if (chosen[player] || (given[feat] && !may_repeat)) continue;
            chosen[player] = static_cast<Feat>(feat);
            given.set(feat);
        }
    }
    std::vector<Feat> awards;
    awards.reserve(chosen.size());
    for (const std::optional<Feat> feat : chosen) awards.push_back(feat.value_or(Feat::resting));
    return awards;
}

}  // namespace piggyback::sim
