#include <algorithm>

#include "heave.hpp"
#include "prop_rules.hpp"

namespace piggyback::sim::props::wagon {
namespace {

constexpr Length kBoardingReach = 3 * kBodySize / 5;

void each_of_crew(World& world, int index, auto visit) {
    for (Player& player : world.players) {
        if (is_aboard(player, kFirstProp + index)) visit(player);
    }
}

/// PropState::count is its crew, and PropState::on says that enough have boarded to set off.
void steer(Arena& arena, const Prop& wagon, PropState& state, int index) {
    int rightward = 0;
    int up = 0;
    int heaves = 0;
    state.count = 0;
    each_of_crew(arena.world, index, [&](Player& player) {
        std::uint8_t& effort = player.effects.effort;
        effort =
            static_cast<std::uint8_t>((arena.pressed[player.id] & kJump) != 0 ? kHeaveSteps : std::max(effort - 1, 0));
        ++state.count;
        rightward += direction(player.held);
        up += upward((player.held & kJump) != 0 ? player.held | kUp : player.held);
        heaves += effort > 0 ? 1 : 0;
    });
    state.on = state.count > 0 && (state.on || state.count >= wagon.need);
    const Body& body = *arena.body(kFirstProp + index);
    const auto share = [&](int keys) { return state.on ? wagon.speed * keys / state.count : 0; };
    arena.drift[body.id] += share(rightward);
    // One that its crew has left for good comes down, where others can reach it.
    const bool is_adrift =
        state.count == 0 && state.y != 0 && std::ranges::count(arena.world.bubbles, body.id, &Player::carrier) == 0;
    if (wagon.floats) return lift_off(body, is_adrift ? -wagon.speed : share(up));
    if (!state.on || heaves < heaves_needed(state.count) || !body.is_at_rest()) return;
    lift_off(body, wagon.fling);
    each_of_crew(arena.world, index, [](Player& player) { player.effects.effort = 0; });
}

void steer_all(Arena& arena) {
    arena.each_prop(Kind::wagon,
                    [&](const Prop& wagon, PropState& state, int index) { steer(arena, wagon, state, index); });
}

void board_and_leave(Arena& arena) {
    arena.each_prop(Kind::wagon, [&](const Prop& /*wagon*/, const PropState& state, int index) {
        const Body& body = *arena.body(kFirstProp + index);
        const Box box = body.box();
        for (Player& player : arena.world.players) {
            if (player.presence == Presence::here && (player.held & kUp) != 0 && !arena.at_open_door[player.id] &&
                !arena.hurt[player.id] && player.effects.stone == Stone::none &&
                player.box().overlaps(box.grown(kBoardingReach, kBoardingReach))) {
                put_aboard(arena.world, player, body.id);
            }
            if (!is_aboard(player, body.id)) continue;
            player.x = box.middle_x() - kBodySize / 2;
            player.y = box.bottom;
            player.vy = state.vy;
            player.supported = body.is_at_rest();
            const Box roof{box.left, box.top, std::max(box.left, box.right - kBodySize), box.top};
            if ((arena.pressed[player.id] & kDown) != 0 && body.is_at_rest() &&
                put_at(arena.world, arena.level, player, roof)) {
                player.carrier = 0;
                player.effects.effort = 0;
            }
        }
    });
}

bool is_wrecked(const Arena& arena, const Box& box, int index) {
    bool wrecked = box.top < arena.level.view.bottom;
    arena.each_prop(Kind::spikes, [&](const Prop& spikes, const PropState& /*state*/, int at) {
        wrecked = wrecked || (arena.is_active(at) && spikes.box.overlaps(box.grown(-kBodySize / 5, -kBodySize / 5)));
    });
    each_of_crew(arena.world, index, [&](const Player& player) { wrecked = wrecked || arena.hurt[player.id]; });
    return wrecked;
}

/// A wreck puts its crew out, and is back at its start as soon as there is room.
void wreck(Arena& arena) {
    arena.each_prop(Kind::wagon, [&](const Prop& wagon, PropState& state, int index) {
        const Body& body = *arena.body(kFirstProp + index);
        if (!is_wrecked(arena, body.box(), index)) return;
        each_of_crew(arena.world, index, [&](const Player& player) { arena.hurt[player.id] = true; });
        const Length below_level = arena.level.view.bottom - 2 * kBodySize - wagon.box.top;
        state = {.y = arena.is_free(body, wagon.box) ? 0 : below_level};
    });
    // A change of the party can take a wagon away from under its crew.
    for (const Player& player : arena.world.players) {
        if (player.presence != Presence::aboard) continue;
        const Body* wagon = arena.body(player.carrier);
        if (wagon == nullptr || wagon->player != nullptr) arena.hurt[player.id] = true;
    }
}

/// It comes after the doors, as Up at an open one goes in there.
void finish_step(Arena& arena) {
    board_and_leave(arena);
    wreck(arena);
}

constexpr std::array kProperties{property::need(), property::speed(5),
                                 property::number("height", 3, 0.5, 30, "of its jump", [](Prop& wagon, double tiles) {
                                     wagon.fling = launch_speed(tiles);
                                 })};
constexpr std::array kAirshipProperties{property::need(),
                                        property::number("speed", 4, 0.1, 20, "", [](Prop& ship, double tiles) {
                                            property::speed(0).store(ship, tiles);
                                            ship.floats = true;
                                        })};
constexpr std::array kPresets{Preset{"need", "n"}};
constexpr PropTraits kTraits{.falls = true, .stands = true, .is_clue = true};

constexpr PropType kAirship{
    .kind = Kind::wagon,
    .name = "airship",
    .since = 2,
    .summary = "A wagon that flies, four ways. Down gets out once it has landed",
    .traits = kTraits,
    .clearance = Clearance::whole,
    .properties = kAirshipProperties,
    .presets = kPresets,
    .problem = needs_too_many,
};

}  // namespace

constinit const PropType kType{
    .kind = Kind::wagon,
    .name = "wagon",
    .since = 2,
    .summary =
        "Up climbs in and Down out. Once `need` are in, it goes by the sum of their keys, and jumps when three in four "
        "press jump within 0.8 s. Spikes and pits wreck it, and it starts again",
    .traits = kTraits,
    .clearance = Clearance::whole,
    .properties = kProperties,
    .presets = kPresets,
    .problem = needs_too_many,
    .rules = {.launch = steer_all, .hurt = finish_step},
    .variant = &kAirship,
};

}  // namespace piggyback::sim::props::wagon
