// Rafts tip toward the weight on them and with the swell, and those on them slide. They get shorter.
#include <algorithm>

#include "mode_table.hpp"
#include "raft/state.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::raft {
namespace {

using namespace versus;

constexpr Length kSlideAtFullTilt = 5 * kPixel / 2;
constexpr int kTiltInStep = 6;
constexpr int kSwellPeriod = 640;
constexpr int kFirstWear = 8 * kStepsInSecond;
constexpr int kWearTime = 45 * kStepsInSecond;

/// From -kFullTilt to kFullTilt and back, starting level. It grows with time.
int swell(const World& world) {
    const int time = time_of(world);
    const int along = (time + kSwellPeriod / 4) % kSwellPeriod;
    const int wave = 4 * kFullTilt * std::min(along, kSwellPeriod - along) / kSwellPeriod - kFullTilt;
    const int percent = std::min(40 + time / 50, 100);
    return (roll(world, kFirstOwnRoll) % 2 == 0 ? wave : -wave) * percent / 100;
}

void tip(Arena& arena) {
    arena.each_prop(Kind::raft, [&](const Prop& raft, PropState& state, int index) {
        const std::int64_t worn = std::clamp(time_of(arena.world) - kFirstWear, 0, kWearTime);
        state.progress = static_cast<Length>(path_length(raft) * worn / kWearTime);
        const Box deck = box_of(raft, state);
        const auto is_on_deck = [&](const Body& body) { return *body.carrier == kFirstProp + index; };
        std::int64_t moment = 0;
        int riders = 0;
        for (const Body& body : arena.players()) {
            if (!arena.rests_on(body, is_on_deck)) continue;
            moment += body.box().middle_x() - deck.middle_x();
            ++riders;
            if (is_on_deck(body))
                arena.drift[body.id] += kSlideAtFullTilt * std::clamp(state.vy, -kFullTilt, kFullTilt) / kFullTilt;
        }
        const std::int64_t lean =
            moment * 4 * kFullTilt / std::max(riders, 1) / std::max(deck.right - deck.left, kBodySize);
        const auto wanted =
            static_cast<int>(std::clamp<std::int64_t>(lean + swell(arena.world), -kFullTilt, kFullTilt));
        state.vy = std::clamp(wanted, state.vy - kTiltInStep, state.vy + kTiltInStep);
    });
}

/// Over all the rafts, clear of the ends.
Box start_area(const World& world, const Level& level, const Player& /*player*/) {
    const Length middle = stage_of(world, level).middle_x();
    Box area{middle, level.spawn.bottom, middle, level.spawn.bottom};
    const std::vector<Prop>& props = layout_of(world, level);
    for (std::size_t index = 0; index < props.size(); ++index) {
        if (props[index].kind != Kind::raft || !props[index].present) continue;
        const Box deck = box_of(props[index], world.props[index]);
        area.left = std::min(area.left, deck.left + 2 * kBodySize);
        area.right = std::max(area.right, deck.right - 2 * kBodySize);
    }
    return area.moved(-kBodySize / 2, 0);
}

constexpr Rules kRules{
    .length = 70 * kStepsInSecond,
    .has_hearts = true,
    .needs = Kind::raft,
    .start_area = start_area,
    .before_move = tip,
};

}  // namespace

constinit const Mode kMode = game_mode("raft", kRules);

}  // namespace piggyback::sim::modes::raft
