// Putting players into a world and taking them out, which may also change the level's layout.
#include <algorithm>
#include <cstdlib>
#include <utility>

#include "rules.hpp"

namespace piggyback::sim {
namespace {

constexpr Length kElbowRoom = kBodySize + 10 * kPixel;
constexpr int kHighestPile = 12;

void release_riders(World& world, const Level& level, BodyId id) {
    for (Player& player : world.players) {
        if (player.carrier == id) player.carrier = 0;
    }
    const std::vector<Prop>& props = layout_of(world, level);
    for (std::size_t index = 0; index < props.size(); ++index) {
        if (traits_of(props[index]).falls && world.props[index].carrier == id) world.props[index].carrier = 0;
    }
}

/// A random spot on the ground, or above the crowd.
void put_at_random(const World& world, const Level& level, Player& newcomer, std::uint32_t dice) {
    std::vector<Length> all;
    std::vector<Length> free;
    newcomer.y = level.spawn.bottom;
    for (newcomer.x = level.spawn.left; newcomer.x <= level.spawn.right; newcomer.x += kPixel) {
        all.push_back(newcomer.x);
        if (is_vacant(world, level, newcomer.box(), newcomer.id)) free.push_back(newcomer.x);
    }
    newcomer.supported = !free.empty();
    const std::vector<Length>& choices = free.empty() ? all : free;
    newcomer.x = choices[dice % choices.size()];
    if (newcomer.supported) return;
    for (const Player& other : world.players) {
        if (other.box().shares_columns(newcomer.box())) newcomer.y = std::max(newcomer.y, other.box().top);
    }
}

/// Whoever a wall or a crate has grown into ends up on top of it, or else back at their checkpoint.
void untangle(World& world, const Level& level) {
    std::vector<Player*> waiting;
    for (Player& player : world.players) {
        if (player.presence != Presence::here || is_vacant(world, level, player.box(), player.id)) continue;
        withdraw(world, player, Presence::out);
        waiting.push_back(&player);
    }
    const std::vector<Prop>& props = layout_of(world, level);
    for (int index = 0; index < std::ssize(props); ++index) {
        if (!traits_of(props[index]).falls || !props[index].present) continue;
        PropState& state = world.props[index];
        const auto fits = [&] { return is_vacant(world, level, box_of(props[index], state), kFirstProp + index); };
        if (fits()) continue;
        release_riders(world, level, kFirstProp + index);
        for (state = {}; !fits() && state.y < kHighestPile * kBodySize;) state.y += kBodySize / 2;
    }
    std::ranges::stable_sort(waiting, {}, &Player::y);
    for (Player* player : waiting) put_at(world, level, *player, {player->x, player->y, player->x, player->y});
}

/// Checkpoints are numbered in the order of play.
BodyId hindmost_checkpoint(const World& world) {
    return world.players.empty() ? 0 : std::ranges::min(world.players, {}, &Player::checkpoint).checkpoint;
}

PlayerId nearest_to(const World& world, const Player& gone) {
    const auto distance = [&](const Player& other) { return std::abs(other.x - gone.x) + std::abs(other.y - gone.y); };
    return world.players.empty() ? 0 : std::ranges::min(world.players, {}, distance).id;
}

Player& add_as_out(World& world, const Level& level, Player player) {
    player.presence = Presence::out;
    // Items that the last player carried before dropping out go to the first player who comes in.
    for (PropState& state : world.props) {
        if (world.players.empty() && state.carrier != 0 && state.carrier < kFirstProp) state.carrier = player.id;
    }
    Player& added = *world.players.insert(std::ranges::lower_bound(world.players, player.id, {}, &Player::id), player);
    untangle(world, level);
    return added;
}

World empty_world(const Level& level, std::uint64_t seed) {
    const Mode& mode = mode_of(level);
    World world;
    world.props.resize(level.props(0).size());
    world.mode_state.resize(mode.state_size);
    if (mode.begin != nullptr) mode.begin(world, seed);
    return world;
}

void take_out(World& world, const Level& level, PlayerId id) {
    const auto place = std::ranges::find(world.players, id, &Player::id);
    if (place == world.players.end()) return;
    withdraw(world, *place, Presence::out);
    release_riders(world, level, id);
    const Player gone = *place;
    world.players.erase(place);
    const bool is_kept = world.players.empty() && !world.bubbles.empty();
    for (std::size_t index = 0; index < world.props.size(); ++index) {
        BodyId& carrier = world.props[index].carrier;
        if (carrier == id && !is_kept) carrier = traits_of(level.props(0)[index]).carried ? nearest_to(world, gone) : 0;
    }
    untangle(world, level);
}

}  // namespace

bool is_vacant(const World& world, const Level& level, const Box& box, BodyId self) {
    const std::vector<Prop>& props = layout_of(world, level);
    for (int index = 0; index < std::ssize(props); ++index) {
        const Prop& prop = props[index];
        const bool solid = is_wall(prop) || (prop.present && traits_of(prop).falls && kFirstProp + index != self);
        const Box other = box_of(prop, world.props[index]);
        if (solid && !other.is_empty() && other.overlaps(box)) return false;
    }
    return !level.ground.overlaps(box) && std::ranges::none_of(world.players, [&](const Player& other) {
        return other.id != self && other.presence == Presence::here && other.box().overlaps(box);
    });
}

void add_at_checkpoint(World& world, const Level& level, Player& player) {
    const Box area = return_area(world, level, player);
    player.x = area.left;
    player.y = area.bottom;
    put_at(world, level, player, area);
}

void put_aboard(World& world, Player& player, BodyId wagon) {
    const Keys held = player.held;
    const Effects effects = player.effects;
    withdraw(world, player, Presence::aboard);
    player.carrier = wagon;
    player.held = held;
    player.effects = {
        .lender = effects.lender, .borrowed = effects.borrowed, .lost = effects.lost, .swapped = effects.swapped};
}

void withdraw(World& world, Player& player, Presence presence) {
    for (Player& other : world.players) {
        if (other.carrier == player.id) other.carrier = 0;
        if (other.tether == player.id) other.tether = 0;
    }
    player = {.id = player.id,
              .x = player.x,
              .y = player.y,
              .facing_left = player.facing_left,
              .held = player.keys_down(),
              .presence = presence,
              .checkpoint = player.checkpoint,
              .team = player.team,
              .hearts = player.hearts,
              .ready = player.ready,
              .score = player.score,
              .mode_value = player.mode_value};
}

bool put_at(World& world, const Level& level, Player& player, const Box& area) {
    for (Length rise = 0; rise <= kHighestPile * kBodySize; rise += kBodySize / 2) {
        for (Length x = area.left; x <= area.right; x += kElbowRoom) {
            const Box box = player.box().moved(x - player.x, area.bottom + rise - player.y);
            if (level.ground.overlaps({box.left, area.bottom, box.right, box.top})) continue;
            if (!is_vacant(world, level, box, player.id)) continue;
            player.x = box.left;
            player.y = box.bottom;
            player.presence = Presence::here;
            return true;
        }
    }
    return false;
}

Box return_area(const World& world, const Level& level, const Player& player) {
    if (player.checkpoint < kFirstProp) return level.spawn;
    const Box& flag = layout_of(world, level)[player.checkpoint - kFirstProp].box;
    const Length left = std::min(flag.left, flag.middle_x() - kBodySize / 2);
    return {left, flag.bottom, std::max(left, flag.right - kBodySize), flag.bottom};
}

World begin_with(const Level& level, std::span<const Player> cast, std::uint64_t seed) {
    const auto place = mode_of(level).place;
    World world = empty_world(level, seed);
    for (const Player& player : cast)
        world.players.push_back({.id = player.id, .x = player.x, .presence = Presence::out});
    if (place != nullptr) {
        place(world, level, seed);
    } else {
        std::vector<Player*> order;
        order.reserve(world.players.size());
        for (Player& player : world.players) order.push_back(&player);
        if (!level.leg_starts.empty()) std::ranges::stable_sort(order, {}, &Player::x);
        for (Player* player : order) add_at_checkpoint(world, level, *player);
    }
    return world;
}

World begin(const Level& level, std::span<const PlayerId> players, std::uint64_t seed) {
    std::vector<Player> cast;
    for (const PlayerId id : players) cast.push_back({.id = id});
    return begin_with(level, cast, seed);
}

void join(World& world, const Level& level, PlayerId id, std::uint32_t dice) {
    const Mode& mode = mode_of(level);
    if (mode.in_copy != nullptr) {
        return mode.in_copy(world, level, id,
                            [](World& copy, const Level& original, PlayerId who) { join(copy, original, who, 0); });
    }
    Player newcomer{.id = id, .checkpoint = hindmost_checkpoint(world)};
    if (holds(mode.is_free_play, world)) {
        put_at_random(world, level, newcomer, dice);
        world.players.insert(std::ranges::lower_bound(world.players, id, {}, &Player::id), newcomer);
        return;
    }
    Player& added = add_as_out(world, level, newcomer);
    const bool is_placed = !level.leg_starts.empty() && put_with_party(world, level, added);
    if (!is_placed && !holds(mode.is_closed, world)) add_at_checkpoint(world, level, added);
    if (mode.after_join != nullptr) mode.after_join(world, level, added);
}

void leave(World& world, const Level& level, PlayerId id) {
    const Mode& mode = mode_of(level);
    if (mode.in_copy != nullptr) {
        mode.in_copy(world, level, id, leave);
    } else {
        std::erase_if(world.bubbles, [id](const Player& waiting) { return waiting.id == id; });
        take_out(world, level, id);
    }
    if (mode.after_leave != nullptr) mode.after_leave(world, level);
}

void drop_out(World& world, const Level& level, PlayerId id) {
    const Player* player = world.find(id);
    if (player == nullptr) return;
    if (const auto in_copy = mode_of(level).in_copy) return in_copy(world, level, id, drop_out);
    const Effects& effects = player->effects;
    const Player waiting{.id = id,
                         .x = player->x,
                         .y = player->y,
                         .carrier = player->presence == Presence::aboard ? player->carrier : 0,
                         .facing_left = player->facing_left,
                         .presence = player->presence,
                         .checkpoint = player->checkpoint,
                         .effects = {effects.size, effects.flipped, effects.stone}};
    world.bubbles.insert(std::ranges::lower_bound(world.bubbles, id, {}, &Player::id), waiting);
    take_out(world, level, id);
}

void come_back(World& world, const Level& level, PlayerId id) {
    const auto bubble = std::ranges::find(world.bubbles, id, &Player::id);
    if (bubble == world.bubbles.end()) return;
    if (const auto in_copy = mode_of(level).in_copy) return in_copy(world, level, id, come_back);
    const Player waiting = *bubble;
    world.bubbles.erase(bubble);
    Player& player = add_as_out(world, level, waiting);
    player.carrier = 0;
    player.effects = {};
    if (waiting.presence != Presence::indoors && is_left_behind(world, level, player) &&
        put_with_party(world, level, player))
        return;
    player.effects = waiting.effects;
    if (waiting.presence != Presence::here) {
        player.presence = waiting.presence;
        player.carrier = waiting.carrier;
    } else if (!put_at(world, level, player, {player.x, player.y, player.x, player.y})) {
        player.effects = {};
        add_at_checkpoint(world, level, player);
    }
    const auto after_return = mode_of(level).after_return;
    if (after_return != nullptr && player.presence == Presence::here) after_return(world, player);
}

void carry_over(World& world, const Level& level) {
    World before = std::exchange(world, empty_world(level, 0));
    world.step = before.step;
    world.players = std::move(before.players);
    for (Player& player : world.players) {
        withdraw(world, player, Presence::out);
        player.checkpoint = 0;
    }
    for (Player& player : world.players) {
        const bool inside = player.box().shares_columns(level.view) && player.y >= level.view.bottom;
        if (!inside || !put_at(world, level, player, {player.x, player.y, player.x, player.y})) {
            add_at_checkpoint(world, level, player);
        }
    }
}

}  // namespace piggyback::sim
