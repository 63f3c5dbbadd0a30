#include "piggyback/sim/world.hpp"

#include <algorithm>

namespace piggyback::sim {
namespace {

bool is_taken(const World& world, const Box& box) {
    return std::ranges::any_of(world.players, [&](const Player& other) { return other.box().overlaps(box); });
}

void place(Player& newcomer, const World& world, const Box& spawn, std::uint32_t dice) {
    std::vector<Length> all;
    std::vector<Length> free;
    newcomer.y = spawn.bottom;
    for (newcomer.x = spawn.left; newcomer.x <= spawn.right; newcomer.x += kPixel) {
        all.push_back(newcomer.x);
        if (!is_taken(world, newcomer.box())) free.push_back(newcomer.x);
    }
    newcomer.supported = !free.empty();
    const std::vector<Length>& choices = free.empty() ? all : free;
    newcomer.x = choices[dice % choices.size()];
    if (newcomer.supported) return;
    for (const Player& other : world.players) {
        if (other.box().shares_columns(newcomer.box())) newcomer.y = std::max(newcomer.y, other.box().top);
    }
}

}  // namespace

const Player* World::find(PlayerId id) const {
    const auto found = std::ranges::lower_bound(players, id, {}, &Player::id);
    return found != players.end() && found->id == id ? &*found : nullptr;
}

PlayerId join(World& world, const Level& level, std::uint32_t dice) {
    Player newcomer{.id = 1};
    while (world.find(newcomer.id) != nullptr) ++newcomer.id;
    place(newcomer, world, level.spawn, dice);
    world.players.insert(world.players.begin() + (newcomer.id - 1), newcomer);
    return newcomer.id;
}

void leave(World& world, PlayerId id) {
    std::erase_if(world.players, [id](const Player& player) { return player.id == id; });
    for (Player& player : world.players) {
        if (player.carrier == id) player.carrier = 0;
    }
}

std::uint64_t hash(const World& world) {
    std::uint64_t sum = 0xcbf29ce484222325;  // FNV-1a, a field at a time
    const auto mix = [&sum](auto... fields) {
        ((sum = (sum ^ static_cast<std::uint64_t>(fields)) * 0x100000001b3), ...);
    };
    mix(world.step);
    for (const Player& p : world.players) {
        mix(p.id, p.x, p.y, p.vy, p.supported, p.carrier, p.facing_left, p.held, p.leap, p.coyote, p.jump_buffer);
    }
    return sum;
}

}  // namespace piggyback::sim
