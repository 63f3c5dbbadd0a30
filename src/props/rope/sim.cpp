#include <algorithm>
#include <cstdlib>

#include "prop_rules.hpp"

namespace piggyback::sim::props::rope {
namespace {

/// Stretched by this much, a rope stops those who walk on; by the second, it comes undone.
constexpr Length kGive = 12 * kPixel;
constexpr Length kBreakingStretch = 3 * kBodySize;
constexpr Length kFastestPull = 12 * kPixel;
constexpr Length kFastestSwing = -3 * kPixel;

Length distance(const Player& a, const Player& b) {
    const std::int64_t dx = a.x - b.x;
    const std::int64_t dy = a.y - b.y;
    return static_cast<Length>(square_root(dx * dx + dy * dy, std::abs(dx) + std::abs(dy)));
}

/// How far the rope between the two is, or would be, stretched; below 0 when it is slack.
Length stretch(const Arena& arena, const Player& a, const Player& b) {
    const Prop* rope = arena.zone_at(Kind::rope, a.box());
    if (rope == nullptr || arena.zone_at(Kind::rope, b.box()) == nullptr) return kBreakingStretch + 1;
    return distance(a, b) - rope->rope_length;
}

Player* tethered_to(const Arena& arena, const Player& player) {
    const Body* next = arena.body(player.tether);
    return next != nullptr ? next->player : nullptr;
}

bool leads_to(const Arena& arena, const Player& from, const Player& to) {
    const Player* at = &from;
    for (int links = 0; at != nullptr && at != &to && links < kMaxPlayers; ++links) at = tethered_to(arena, *at);
    return at == &to;
}

/// The end of a chain ties itself to the nearest start of another.
void tie(const Arena& arena, Player& end) {
    const Player* nearest = nullptr;
    for (const Player& other : arena.world.players) {
        if (other.presence != Presence::here || stretch(arena, end, other) > 0 || leads_to(arena, other, end)) continue;
        if (std::ranges::count(arena.world.players, other.id, &Player::tether) > 0) continue;
        if (nearest == nullptr || distance(end, other) < distance(end, *nearest)) nearest = &other;
    }
    if (nearest != nullptr) end.tether = nearest->id;
}

/// By id, the number of links to someone who stands firm.
std::array<int, kMaxPlayers + 1> hanging_depths(const Arena& arena) {
    std::array<int, kMaxPlayers + 1> depths{};
    const auto is_in_air = [](const Body& body) {
        return body.player != nullptr && !body.player->supported && !body.player->climbing;
    };
    for (const Body& body : arena.bodies) {
        if (body.player != nullptr && arena.rests_on(body, is_in_air)) depths[body.id] = kMaxPlayers;
    }
    for (std::size_t pass = 0; pass < arena.world.players.size(); ++pass) {
        for (const Player& player : arena.world.players) {
            if (player.tether == 0) continue;
            depths[player.id] = std::min(depths[player.id], depths[player.tether] + 1);
            depths[player.tether] = std::min(depths[player.tether], depths[player.id] + 1);
        }
    }
    return depths;
}

/// If a wall blocks the sideways pull, the rest of it lifts the player up the wall.
void pull(Arena& arena, Player& pulled, const Player& toward, std::int64_t by) {
    const Body& body = *arena.body(pulled.id);
    const Length apart = std::max(distance(pulled, toward), 1);
    const auto dx = static_cast<Length>(by * (toward.x - pulled.x) / apart);
    auto dy = static_cast<Length>(by * (toward.y - pulled.y) / apart);
    const Length free_dx = arena.clip_sideways(body, dx);
    const bool below = std::abs(toward.x - pulled.x) < kBodySize;
    pulled.x += free_dx;
    // One on the floor and one on the ceiling would otherwise tear each other off.
    const bool both_stand = toward.supported && toward.effects.flipped != pulled.effects.flipped;
    if (pulled.supported && (both_stand || (free_dx == dx && !below))) return;
    const int up = pulled.effects.flipped ? -1 : 1;
    if (up * (toward.y - pulled.y) > 0) dy += up * std::abs(dx - free_dx);
    if (dy == 0 || !arena.try_move(body, 0, dy)) return;
    // This never slows a flipped one's rise, so it carries off a friend who leaves the floor, as a balloon would.
    pulled.vy = dy > 0 ? std::max(pulled.vy, kFastestSwing) : std::min(pulled.vy, kJumpSpeed / 2);
    pulled.supported = false;
    pulled.carrier = 0;
}

/// The player who hangs lower is pulled. If both hang equally low, each is pulled half the way.
void tighten(Arena& arena, Player& a, Player& b, int a_deeper_by) {
    const Length excess = std::min(stretch(arena, a, b), kFastestPull);
    if (excess <= 0) return;
    if (a_deeper_by == 0 && a.supported && a.effects.flipped == b.effects.flipped && std::abs(a.y - b.y) > kBodySize)
        a_deeper_by = (a.y < b.y) != a.effects.flipped ? 1 : -1;
    if (a_deeper_by >= 0) pull(arena, a, b, a_deeper_by > 0 ? excess : excess / 2);
    if (a_deeper_by <= 0) pull(arena, b, a, a_deeper_by < 0 ? excess : excess / 2);
}

/// Takes away the walk of anyone whose rope is already stretched that way.
void hold_back(Arena& arena) {
    for (const Player& player : arena.world.players) {
        const int way = direction(player.held);
        const auto restrains = [&](const Player& other) {
            if (other.tether != player.id && player.tether != other.id) return false;
            return way * (player.x - other.x) > 0 && stretch(arena, player, other) > kGive;
        };
        if (way != 0 && std::ranges::any_of(arena.world.players, restrains)) arena.drift[player.id] -= way * kWalkSpeed;
    }
}

void pull_ropes(Arena& arena) {
    std::vector<Player*> tied;
    for (Player& player : arena.world.players) {
        const Player* next = tethered_to(arena, player);
        if (next == nullptr || stretch(arena, player, *next) > kBreakingStretch) player.tether = 0;
        if (player.presence != Presence::here || arena.zone_at(Kind::rope, player.box()) == nullptr) continue;
        if (player.tether == 0) tie(arena, player);
        if (player.tether != 0) tied.push_back(&player);
    }
    if (tied.empty()) return;
    const auto depths = hanging_depths(arena);
    std::ranges::stable_sort(tied, {},
                             [&](const Player* player) { return depths[player->id] + depths[player->tether]; });
    for (Player* player : tied) {
        Player* next = tethered_to(arena, *player);
        if (next != nullptr) tighten(arena, *player, *next, depths[player->id] - depths[next->id]);
    }
}

void store_length(Prop& rope, double tiles) {
    rope.rope_length = static_cast<Length>(tiles * kBodySize);
}

constexpr std::array kProperties{property::number("length", 3, 1.5, 50, "", store_length)};
constexpr std::array kPresets{Preset{"length"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::rope,
    .name = "rope",
    .summary =
        "A zone in which players who come close are tied in a chain. Who stands holds who hangs, and hauls by walking "
        "away",
    .traits = {.obeys_wires = true, .harmless = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.drift = hold_back, .constrain = pull_ropes},
};

}  // namespace piggyback::sim::props::rope
