#include "piggyback/sim/detail/shared_keys.hpp"

#include <algorithm>

namespace piggyback::sim {

bool are_keys_shared(const World& world) {
    return std::ranges::any_of(
        world.players, [](const Player& player) { return (player.effects.borrowed | player.effects.lost) != 0; });
}

Inputs obeyed_keys(const World& world, const Inputs& held) {
    Keys pooled = 0;
    for (const Player& player : world.players) {
        if (player.effects.lender == 0) pooled |= static_cast<Keys>(held[player.id] & player.effects.borrowed);
    }
    Inputs obeyed = held;
    for (const Player& player : world.players) {
        const Effects& effects = player.effects;
        const Keys lent = effects.lender != 0 ? held[effects.lender] : pooled;
        obeyed[player.id] =
            static_cast<Keys>(((held[player.id] & ~effects.borrowed) | (lent & effects.borrowed)) & ~effects.lost);
    }
    return obeyed;
}

Inputs keys_to_hold(const World& world, const Inputs& wanted) {
    Inputs held{};
    for (const Player& player : world.players) {
        const Effects& effects = player.effects;
        const int keys = wanted[player.id] & ~effects.lost;
        held[player.id] |= static_cast<Keys>(keys & ~effects.borrowed);
        held[effects.lender != 0 ? effects.lender : player.id] |= static_cast<Keys>(keys & effects.borrowed);
    }
    return held;
}

PlayerId walker_of(const World& world, PlayerId piglet) {
    const Player* player = world.find(piglet);
    return player != nullptr && player->effects.lender != 0 && (player->effects.borrowed & kRight) != 0
               ? player->effects.lender
               : piglet;
}

PlayerId walked_by(const World& world, PlayerId id) {
    const auto found =
        std::ranges::find_if(world.players, [&](const Player& player) { return walker_of(world, player.id) == id; });
    return found != world.players.end() ? found->id : id;
}

}  // namespace piggyback::sim
