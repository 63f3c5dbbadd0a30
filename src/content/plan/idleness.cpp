#include "plan/idleness.hpp"

#include <algorithm>

#include "piggyback/sim/detail/mode.hpp"
#include "piggyback/sim/detail/prop_type.hpp"

namespace piggyback::content {
namespace {

bool works_prop(const sim::Player& player, sim::BodyId id, const sim::Prop& prop, const sim::PropState& state) {
    if (!prop.present) return false;
    const bool moves =
        prop.travel_x != 0 || prop.travel_y != 0 || sim::traits_of(prop).flies || prop.kind == sim::Kind::belt;
    if (player.carrier == id) return moves;
    if (prop.kind == sim::Kind::plate)
        return state.count > 0 && (prop.latch == sim::Latch::hold || !state.on) && prop.box.overlaps(player.box());
    // Merely having a key, or having headed an egg, is no work.
    return state.carrier == player.id && prop.kind != sim::Kind::key && prop.kind != sim::Kind::egg;
}

bool supports_friend(const sim::Player& player, const sim::Player& other) {
    const bool is_foot_to_foot =
        other.effects.flipped != player.effects.flipped && other.box().overlaps(player.box().grown(0, 1));
    return other.carrier == player.id || player.carrier == other.id || other.tether == player.id || is_foot_to_foot;
}

}  // namespace

bool is_idle(const sim::World& world, const sim::Level& level, const sim::Player& player) {
    if (player.presence == sim::Presence::indoors) return true;
    if (player.keys_down() != 0 || !player.supported || player.tether != 0 || player.effects.glide != 0 ||
        player.effects.stone != sim::Stone::none)
        return false;
    const std::vector<sim::Prop>& props = sim::layout_of(world, level);
    for (int index = 0; index < std::ssize(props); ++index) {
        if (works_prop(player, sim::kFirstProp + index, props[index], world.props[index])) return false;
    }
    return std::ranges::none_of(world.players,
                                [&](const sim::Player& other) { return supports_friend(player, other); });
}

}  // namespace piggyback::content
