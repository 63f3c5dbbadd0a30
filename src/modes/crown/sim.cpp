// Each moment with the crown is worth points. It is stolen by landing on its wearer, and grows heavy.
#include <algorithm>

#include "crown/state.hpp"
#include "mode_table.hpp"
#include "versus/round.hpp"

namespace piggyback::sim::modes::crown {
namespace {

using namespace versus;

/// The wearer loses this much of its speed at once, and as much again with each kHeavier steps.
constexpr Length kBurden = kWalkSpeed / 8;
constexpr int kHeavier = 300;
constexpr Length kMostBurden = 2 * kWalkSpeed / 3;
constexpr std::uint8_t kRobbedSteps = 70;

void weigh_down(Arena& arena) {
    const Player* wearer = wearer_of(arena.world);
    if (wearer == nullptr || arena.numb[wearer->id]) return;
    const int worn_for = std::max(arena.world.mode_state[kWornFor], 0);
    arena.drift[wearer->id] -= direction(wearer->held) * std::min(kBurden + kBurden * worn_for / kHeavier, kMostBurden);
}

void crown(World& world, PlayerId id) {
    world.mode_state[kWearer] = id;
    world.mode_state[kWornFor] = 0;
}

void change_heads(Arena& arena) {
    World& world = arena.world;
    const Player* wearer = wearer_of(world);
    const Body* worn_by = wearer != nullptr ? arena.body(wearer->id) : nullptr;
    if (worn_by == nullptr) {
        const Box spot = spot_of(world, arena.level);
        const auto taker =
            std::ranges::find_if(arena.players(), [&](const Body& body) { return body.box().overlaps(spot); });
        return crown(world, taker != arena.players().end() ? taker->id : 0);
    }
    ++worn_by->player->score;
    if (++world.mode_state[kWornFor] < kGrace) return;
    const auto thief = std::ranges::find(arena.players(), wearer->id, [](const Body& body) { return *body.carrier; });
    if (thief == arena.players().end()) return;
    crown(world, thief->id);
    lift_off(*thief, kJumpSpeed);
    worn_by->player->stunned = kRobbedSteps;
}

constexpr Rules kRules{
    .length = 40 * kStepsInSecond,
    .point = kStepsInSecond,
    .state_size = 2,
    .needs = Kind::spot,
    .before_move = weigh_down,
    .after_move = change_heads,
};

}  // namespace

Box spot_of(const World& world, const Level& level) {
    for (const Prop& prop : layout_of(world, level)) {
        if (prop.kind == Kind::spot && prop.present) return prop.box;
    }
    return level.spawn.grown(0, kBodySize);
}

constinit const Mode kMode = game_mode("crown", kRules);

}  // namespace piggyback::sim::modes::crown
