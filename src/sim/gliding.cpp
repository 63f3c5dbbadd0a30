// Sideways speed that a body keeps by itself: after a throw, or on ice.
#include <algorithm>
#include <utility>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

/// Whoever stands still on ice is sent sliding by a knock, unless they dig in with Down or are heavier.
bool gives_way(const Arena& arena, const Body& hit, const Body& hitter) {
    const bool digs_in =
        hit.player != nullptr && ((hit.player->held & kDown) != 0 || hit.player->effects.stone != Stone::none);
    return *hit.glide == 0 && is_on_ice(arena, hit) && !digs_in && arena.weight_of(hit) <= arena.weight_of(hitter);
}

}  // namespace

bool is_on_ice(const Arena& arena, const Body& body) {
    const Prop* floor = arena.prop_under(body);
    return floor != nullptr && traits_of(*floor).is_slippery;
}

void glide_on(Arena& arena) {
    for (const Body& body : arena.bodies) {
        if (*body.glide == 0) continue;
        arena.drift[body.id] += *body.glide;
        if (body.player != nullptr) arena.numb[body.id] = true;
    }
}

void end_glides(Arena& arena) {
    // Put off until all have been looked at, so that of two who meet head on neither is knocked back.
    std::vector<std::pair<Length*, Length>> changes;
    for (const Body& body : arena.bodies) {
        const bool is_held_up = body.is_at_rest() || (body.player != nullptr && arena.weightless[body.id]);
        // Or a spring or a fan beside a wall would keep it in the air, and without its keys, for good.
        const bool falls_along_wall = *body.vy < 0 && arena.carried[body.id] == 0;
        if (*body.glide == 0 || (!is_held_up && !falls_along_wall)) continue;
        const bool slips = is_on_ice(arena, body);
        const Box ahead = body.box().moved(*body.glide > 0 ? 1 : -1, 0);
        const auto comes_head_on = [&](const Body& other) {
            return *other.glide != 0 && (*other.glide > 0) != (*body.glide > 0) && other.box().overlaps(ahead);
        };
        if (slips && arena.carried[body.id] != 0 && std::ranges::none_of(arena.bodies, comes_head_on)) continue;
        changes.emplace_back(body.glide, 0);
        for (const Body& other : arena.bodies) {
            if (slips && other.id != body.id && other.box().overlaps(ahead) && gives_way(arena, other, body))
                changes.emplace_back(other.glide, *body.glide);
        }
    }
    for (const auto& [glide, speed] : changes) *glide = speed;
}

}  // namespace piggyback::sim
