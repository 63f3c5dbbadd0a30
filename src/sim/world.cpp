#include "piggyback/sim/world.hpp"

#include <algorithm>
#include "course.hpp"

namespace piggyback::sim {

namespace {

bool is_run_of(const World& world, const Level& level) {
    if (!world.dash || !level.tables) return !world.dash && !level.tables;
    const Tally& tally = world.dash->tally;
    return is_on_course(*world.dash) && !tally.steps.empty() && tally.steps.size() <= level.tables->stages.size() &&
           tally.taken.size() <= level.tables->items.size();
}

}  // namespace

const Player* World::find_bubble(PlayerId id) const {
    const auto found = std::ranges::find(bubbles, id, &Player::id);
    return found != bubbles.end() ? &*found : nullptr;
}

const Player* World::find(PlayerId id) const {
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

bool belongs_to(const World& world, const Level& level) {
    const std::size_t count = level.props(0).size();
    const auto exists = [count](BodyId id) { return id >= 0 && id < kFirstProp + static_cast<BodyId>(count); };
    const auto is_sound = [&](const Player& player) { return exists(player.carrier) && exists(player.checkpoint); };
    const auto is_apart = [&](const Player& waiting) { return is_sound(waiting) && world.find(waiting.id) == nullptr; };
    return world.props.size() == count && std::ranges::all_of(world.players, is_sound) &&
           std::ranges::all_of(world.bubbles, is_apart) && is_run_of(world, level) &&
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
    for (const Player& p : world.bubbles) mix(p.id, p.x, p.y, p.facing_left, p.presence, p.checkpoint);
    if (const std::optional<Dash>& dash = world.dash) {
        mix(dash->seed, dash->distance, dash->beat, dash->beat_start, dash->eaten, dash->returns, dash->tally.score);
        for (const Step steps : dash->tally.steps) mix(steps);
        for (const std::int64_t taken : dash->tally.taken) mix(taken);
        for (const Player& p : world.players) mix(p.safe_for);
    }
    return sum;
}

}  // namespace piggyback::sim
