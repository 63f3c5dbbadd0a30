// What becomes of the players: what they pick up, where they return to, and whether they are out or home.
#include <algorithm>
#include <utility>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kGraze = 6 * kPixel;
/// After a light turns red, there is this long to stop.
constexpr int kStepsToStop = 35;
constexpr Length kArmsReach = kBodySize / 2;

Player* first_touching(const Arena& arena, const Box& box) {
    const auto found = std::ranges::find_if(
        arena.bodies, [&](const Body& body) { return body.player != nullptr && body.box().overlaps(box); });
    return found != arena.bodies.end() ? found->player : nullptr;
}

/// The nearest within reach, with those behind the giver's back last.
const Player* receiver_from(const Arena& arena, const Player& giver) {
    const auto remoteness = [&](const Player& other) {
        const Length ahead = giver.facing_left ? giver.x - other.x : other.x - giver.x;
        return std::pair(ahead <= -kBodySize, std::abs(ahead) + std::abs(other.y - giver.y));
    };
    const Box reach = giver.box().grown(kArmsReach, kArmsReach);
    const Player* best = nullptr;
    for (const Body& body : arena.bodies) {
        if (body.player == nullptr || body.id == giver.id || !body.box().overlaps(reach)) continue;
        if (best == nullptr || remoteness(*body.player) < remoteness(*best)) best = body.player;
    }
    return best;
}

/// Down hands it to a friend within reach.
void carry(const Arena& arena, const Prop& item, PropState& state, int index) {
    if (state.on) return;
    const Player* holder = arena.world.find(state.carrier);
    const Player* taker = nullptr;
    if (holder == nullptr) {
        if (arena.active[index]) taker = first_touching(arena, item.box);
    } else if (holder->presence == Presence::here && (arena.pressed[holder->id] & kDown) != 0) {
        taker = receiver_from(arena, *holder);
    }
    if (taker != nullptr) state.carrier = taker->id;
}

void open_door(const Arena& arena, const Prop& door, PropState& state, int index) {
    bool all_keys_used = true;
    arena.each_prop(Kind::key, [&](const Prop& /*key*/, PropState& key, int /*index*/) {
        const Body* holder = arena.body(key.carrier);
        if (holder != nullptr && holder->box().overlaps(door.box)) key = {.on = true};
        all_keys_used = all_keys_used && key.on;
    });
    state.on = state.on || (all_keys_used && arena.active[index]);
}

bool is_at_open_door(const Arena& arena, const Player& player) {
    bool found = false;
    arena.each_prop(Kind::door, [&](const Prop& door, const PropState& state, int /*index*/) {
        found = found || (state.on && holds_middle_of(door.box.grown(kBodySize / 4, 0), player.box()));
    });
    return found;
}

bool has_shield(const Arena& arena, PlayerId id) {
    bool found = false;
    arena.each_prop(Kind::shield, [&](const Prop& /*shield*/, const PropState& state, int /*index*/) {
        found = found || state.carrier == id;
    });
    return found;
}

/// Being carried is not moving.
bool moves_itself(const Player& player) {
    return direction(player.held) != 0 || (player.leap == Leap::held && player.vy > 0);
}

/// By player id.
std::bitset<kMaxPlayers + 1> find_victims(const Arena& arena) {
    std::bitset<kMaxPlayers + 1> victims;
    const auto strike_if = [&](auto is_hit) {
        for (const Body& body : arena.bodies) {
            if (body.player != nullptr && is_hit(*body.player)) victims[body.id] = true;
        }
    };
    strike_if([&](const Player& player) { return player.box().top < arena.level.view.bottom; });
    arena.each_prop(Kind::spikes, [&](const Prop& spikes, const PropState& /*state*/, int index) {
        if (!arena.active[index]) return;
        strike_if([&](const Player& player) { return is_hurt_by(player, spikes.box); });
    });
    arena.each_prop(Kind::beam, [&](const Prop& /*beam*/, const PropState& /*state*/, int index) {
        const PlayerId hit = arena.active[index] ? cast_ray(arena.world, arena.level, index).stopped_by : 0;
        if (hit != 0 && !has_shield(arena, hit)) victims[hit] = true;
    });
    arena.each_prop(Kind::light, [&](const Prop& light, PropState& state, int index) {
        state.countdown = arena.active[index] ? std::max(state.countdown - 1, 0) : kStepsToStop;
        if (state.countdown > 0) return;
        strike_if(
            [&](const Player& player) { return holds_middle_of(light.box, player.box()) && moves_itself(player); });
    });
    return victims;
}

/// Each player has their own, so that nobody is carried past a puzzle by falling.
void touch_checkpoints(const Arena& arena) {
    arena.each_prop(Kind::checkpoint, [&](const Prop& flag, const PropState& /*state*/, int index) {
        for (const Body& body : arena.bodies) {
            if (body.player != nullptr && body.box().overlaps(flag.box)) body.player->checkpoint = kFirstProp + index;
        }
    });
}

/// It waits, below the level, until there is room at its start.
void return_fallen_crates(const Arena& arena) {
    for (const Body& body : arena.bodies) {
        if (body.player != nullptr || body.box().top >= arena.level.view.bottom - 2 * kBodySize) continue;
        PropState& state = arena.world.props[body.id - kFirstProp];
        const PropState fallen = std::exchange(state, {});
        if (arena.is_free(body, body.origin)) continue;
        state = {.x = fallen.x, .y = fallen.y};
    }
}

void come_and_go(const Arena& arena, Player& player, bool struck) {
    World& world = arena.world;
    const bool wants_in = (player.held & kUp) != 0;
    if (player.presence == Presence::out) {
        if (player.return_in > 0) --player.return_in;
        if (player.return_in == 0) put_at(world, arena.level, player, return_area(world, arena.level, player));
    } else if (player.presence == Presence::indoors) {
        const bool wants_out = !wants_in && (arena.pressed[player.id] & (kDown | kJump)) != 0;
        if (wants_out) put_at(world, arena.level, player, {player.x, player.y, player.x, player.y});
    } else if (struck) {
        withdraw(world, player, Presence::out);
        player.return_in = kStepsOut;
    } else if (wants_in && is_at_open_door(arena, player)) {
        withdraw(world, player, Presence::indoors);
    }
}

}  // namespace

bool is_hurt_by(const Player& player, const Box& hazard) {
    return player.box().grown(-kGraze, -kGraze).overlaps(hazard);
}

void judge(Arena& arena) {
    for (const Kind kind : {Kind::key, Kind::shield}) {
        arena.each_prop(kind, [&](const Prop& item, PropState& state, int index) { carry(arena, item, state, index); });
    }
    arena.each_prop(Kind::door,
                    [&](const Prop& door, PropState& state, int index) { open_door(arena, door, state, index); });
    touch_checkpoints(arena);
    return_fallen_crates(arena);
    const auto victims = find_victims(arena);
    std::vector<Player>& players = arena.world.players;
    for (Player& player : players) come_and_go(arena, player, victims[player.id]);
    const auto home = std::ranges::count(players, Presence::indoors, &Player::presence);
    arena.world.cleared = !players.empty() && home == std::ssize(players);
}

}  // namespace piggyback::sim
