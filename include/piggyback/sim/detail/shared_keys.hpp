// Between the keys that players hold and those that their piglets obey, which differ under a jinx.
#pragma once

#include "piggyback/sim/world.hpp"

namespace piggyback::sim {

/// Whether anyone borrows or has lost a key.
bool are_keys_shared(const World& world);
Inputs obeyed_keys(const World& world, const Inputs& held);
/// The reverse: what each player must hold, for their piglets to obey `wanted` as far as they can.
Inputs keys_to_hold(const World& world, const Inputs& wanted);
/// The player whose Left and Right move this piglet, and the reverse.
PlayerId walker_of(const World& world, PlayerId piglet);
PlayerId walked_by(const World& world, PlayerId id);

}  // namespace piggyback::sim
