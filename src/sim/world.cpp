#include "piggyback/sim/world.hpp"

#include <algorithm>

namespace piggyback::sim {

const Player* World::find(PlayerId id) const {
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

bool belongs_to(const World& world, const Level& level) {
    const std::size_t count = level.props(0).size();
    const auto exists = [count](BodyId id) { return id >= 0 && id < kFirstProp + static_cast<BodyId>(count); };
    const auto is_sound = [&](const Player& player) { return exists(player.carrier) && exists(player.checkpoint); };
    return world.props.size() == count && std::ranges::all_of(world.players, is_sound) &&
           std::ranges::all_of(world.props, exists, &PropState::carrier);
}

std::uint64_t hash(const World& world) {
    std::uint64_t sum = 0xcbf29ce484222325;  // FNV-1a, a field at a time
    const auto mix = [&sum](auto... fields) {
        ((sum = (sum ^ static_cast<std::uint64_t>(fields)) * 0x100000001b3), ...);
    };
    mix(world.step, world.clock, world.paused, world.cleared);
    for (const Player& p : world.players) {
        mix(p.id, p.x, p.y, p.vy, p.supported, p.carrier, p.facing_left, p.held, p.leap, p.coyote, p.jump_buffer);
        mix(p.presence, p.return_in, p.climbing, p.tether, p.checkpoint);
    }
    for (const PropState& p : world.props) mix(p.x, p.y, p.vy, p.carrier, p.progress, p.countdown, p.count, p.on);
    return sum;
}

}  // namespace piggyback::sim
