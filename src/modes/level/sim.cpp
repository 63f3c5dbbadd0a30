// Everyone is to get through the door.
#include <algorithm>

#include "mode_table.hpp"
#include "rules.hpp"

namespace piggyback::sim::modes::level {
namespace {

bool are_all_indoors(const World& world) {
    const auto indoors = std::ranges::count(world.players, Presence::indoors, &Player::presence);
    return indoors > 0 && indoors == std::ssize(world.players);
}

}  // namespace

constinit const Mode kMode{
    .name = "level",
    .listed_as = "campaign",
    .most_players = kLargestParty,
    .can_rewind = true,
    .needs_partner = true,
    .is_free_play = [](const World& world) { return world.props.empty(); },
    .finish_step = run_props,
    .is_over = are_all_indoors,
};

}  // namespace piggyback::sim::modes::level
