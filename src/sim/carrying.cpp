#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "prop_rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kArmsReach = kBodySize / 2;

/// The nearest player within reach, preferring one who falls the other way, and then those in front of the giver.
const Player* receiver_from(const Arena& arena, const Player& giver) {
    const auto remoteness = [&](const Player& other) {
        const Length ahead = giver.facing_left ? giver.x - other.x : other.x - giver.x;
        return std::tuple(other.effects.flipped == giver.effects.flipped, ahead <= -kBodySize,
                          std::abs(ahead) + std::abs(other.y - giver.y));
    };
    const Box reach = giver.box().grown(kArmsReach, kArmsReach);
    const Player* best = nullptr;
    for (const Body& body : arena.bodies) {
        if (body.player == nullptr || body.id == giver.id || !body.box().overlaps(reach)) continue;
        if (best == nullptr || remoteness(*body.player) < remoteness(*best)) best = body.player;
    }
    return best;
}

}  // namespace

void carry_items(Arena& arena, Kind kind) {
    arena.each_prop(kind, [&](const Prop& item, PropState& state, int index) {
        if (state.on) return;
        const Player* holder = arena.world.find(state.carrier);
        const Player* taker = nullptr;
        if (holder == nullptr) {
            if (arena.is_active(index)) taker = arena.world.find(arena.first_touching(item.box));
        } else if (holder->presence == Presence::here && (arena.pressed[holder->id] & kDown) != 0) {
            taker = receiver_from(arena, *holder);
        }
        if (taker != nullptr) state.carrier = taker->id;
    });
}

}  // namespace piggyback::sim
