#include "piggyback/content/detail/hints.hpp"

#include <algorithm>
#include <utility>

#include "piggyback/content/detail/proofs.hpp"
#include "piggyback/sim/detail/legs.hpp"

namespace piggyback::content {

bool HintFinder::has_hint(const SharedLevel& level, std::size_t players) {
    if (!level) return false;
    if (!level->plan.empty()) return true;
    if (std::exchange(level_, level) != level) {
        sizes_.clear();
        for (const auto& [size, run] : kept_runs(*level)) sizes_.insert(size);
    }
    return sizes_.contains(players);
}

std::optional<HintStretch> stretch_for(const sim::World& party, const sim::Level& level, const sim::Recording& run,
                                       sim::Playback& playback) {
    if (party.players.empty() || playback.world().players.empty()) return std::nullopt;
    std::set<sim::Step> retries;
    for (const sim::RecordedEvent& event : run.events()) {
        if (event.what == sim::RecordedEvent::What::retry) retries.insert(event.tick);
    }
    const bool has_legs = sim::leg_count(level) > 0;
    const int wanted =
        has_legs ? sim::leg_of(party, level) : std::ranges::min(party.players, {}, &sim::Player::checkpoint).checkpoint;
    HintStretch stretch;
    for (int reached = 0; playback.step();) {
        const sim::World& world = playback.world();
        const int now = has_legs ? sim::leg_of(world, level)
                                 : std::ranges::max(world.players, {}, &sim::Player::checkpoint).checkpoint;
        stretch.to = playback.tick();
        if (world.cleared || (has_legs && now > wanted)) return stretch;
        if ((now > reached && now <= wanted) || retries.contains(playback.tick())) stretch.from = playback.tick();
        reached = now;
    }
    return std::nullopt;
}

}  // namespace piggyback::content
