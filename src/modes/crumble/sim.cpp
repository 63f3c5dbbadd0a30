// The floor is made of slabs. After a while they stop coming back, from the outside in.
#include <algorithm>

#include "crumble/state.hpp"
#include "mode_table.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::crumble {
namespace {

using namespace versus;

constexpr int kClosingTime = 45 * kStepsInSecond;

void close_in(Arena& arena) {
    const Box stage = stage_of(arena.world, arena.level);
    const Length reach = safe_reach(arena.world, stage);
    arena.each_prop(Kind::slab, [&](const Prop& slab, PropState& state, int /*index*/) {
        if (std::abs(slab.box.middle_x() - stage.middle_x()) < reach || !slab.box.overlaps(stage)) return;
        if (state.on) state.countdown = 0;
        if (!state.on && state.countdown == 0) state.countdown = kStepsInSecond;
    });
}

Box start_area(const World& world, const Level& level, const Player& /*player*/) {
    const Box stage = stage_of(world, level);
    const Length reach = std::max(safe_reach(world, stage) - 2 * kBodySize, 0);
    const Length middle = stage.middle_x() - kBodySize / 2;
    return {middle - reach, level.spawn.bottom, middle + reach, level.spawn.bottom};
}

constexpr Rules kRules{
    .length = 70 * kStepsInSecond,
    .has_hearts = true,
    .needs = Kind::slab,
    .start_area = start_area,
    .after_move = close_in,
};

}  // namespace

Length safe_reach(const World& world, const Box& stage) {
    const std::int64_t left = std::clamp(kShortestRound + kClosingTime - time_of(world), 0, kClosingTime);
    return static_cast<Length>((stage.right - stage.left) / 2 * left / kClosingTime);
}

constinit const Mode kMode = game_mode("crumble", kRules);

}  // namespace piggyback::sim::modes::crumble
