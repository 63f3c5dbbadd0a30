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

bool is_at_door(const World& world, const Level& level, const Player& player) {
    constexpr Length kNear = 5 * kBodySize;
    return player.presence == Presence::indoors || std::ranges::any_of(layout_of(world, level), [&](const Prop& prop) {
               return prop.kind == Kind::door && prop.box.grown(kNear, kNear).overlaps(player.box());
           });
}

}  // namespace

constinit const Mode kMode{
    .name = "level",
    .listed_as = "campaign",
    .most_players = kLargestParty,
    .can_rewind = true,
    .needs_partner = true,
    .results_steps = 7 * kStepsInSecond,
    .is_free_play = [](const World& world) { return world.props.empty(); },
    .finish_step = run_props,
    .is_over = are_all_indoors,
    .is_at_goal = is_at_door,
};

}  // namespace piggyback::sim::modes::level
