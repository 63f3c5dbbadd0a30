#include "piggyback/wire/messages.hpp"

#include <cmath>

namespace piggyback::wire {
namespace {

double rounded_pixels(sim::Length length) {
    return std::round(sim::to_pixels(length) * 1000) / 1000;
}

}  // namespace

PlainState plain_state(const sim::Player& player, std::string nickname) {
    // The plain speed is what the next three steps add up to.
    const bool still = player.supported && player.vy == 0;
    return {
        .id = player.id,
        .nickname = std::move(nickname),
        .x = rounded_pixels(player.x),
        .y = rounded_pixels(player.y),
        .vy = still ? 0 : rounded_pixels(3 * (player.vy - sim::kGravity)),
        .jumping = !player.supported,
    };
}

std::optional<Reason> version_problem(int game, int server) {
    if (game < server) return Reason{"update_game", "The host has a newer Piggyback. Update your game to join"};
    if (game > server) return Reason{"update_host", "The host has an older Piggyback. Ask them to update it"};
    return std::nullopt;
}

}  // namespace piggyback::wire
