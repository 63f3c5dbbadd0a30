#include "prop_rules.hpp"

namespace piggyback::sim::props::toss {
namespace {

/// Whether it is on that player's head, and can be thrown.
bool is_load_of(const Body& load, const Body& thrower) {
    return *load.carrier == thrower.id && (load.player == nullptr || load.player->effects.stone == Stone::none);
}

void throw_loads(Arena& arena) {
    for (const Body& thrower : arena.players()) {
        const Prop* zone = arena.zone_at(Kind::toss, thrower.box());
        if (zone == nullptr) continue;
        // So a throw from a ledge is no drop through it.
        arena.keeps_footing[thrower.id] = true;
        // On a ladder or afloat, Up is for going up.
        const Keys throws = arena.weightless[thrower.id] ? kDown : kUp | kDown;
        if ((arena.pressed[thrower.id] & throws) == 0) continue;
        const bool is_straight_up = (thrower.player->held & kUp) != 0;
        for (const Body& load : arena.bodies) {
            if (!is_load_of(load, thrower)) continue;
            lift_off(load, is_straight_up ? upward_throw(*zone) : zone->speed);
            *load.glide = is_straight_up ? 0 : thrower.player->facing_left ? -zone->lob : zone->lob;
            if (load.player == nullptr) continue;
            load.player->effects.thrown = true;
            load.player->facing_left = thrower.player->facing_left;
        }
    }
}

void land(Arena& arena) {
    for (const Body& body : arena.players()) {
        Player& player = *body.player;
        if (!player.effects.thrown || !(player.supported || arena.weightless[player.id])) continue;
        player.effects.thrown = false;
        const Prop* zone = arena.zone_at(Kind::toss, player.box());
        const bool is_caught = arena.world.find(player.carrier) != nullptr;
        if (zone != nullptr && zone->is_strict && player.supported && !is_caught) arena.hurt[player.id] = true;
    }
}

constexpr std::array kProperties{
    property::number("height", 4, 0.5, 30, "of a throw; straight up, about twice that",
                     [](Prop& zone, double tiles) { zone.speed = launch_speed(tiles); }),
    property::number("reach", 12, 0, 30, "how far away it comes down, at the height where it began",
                     [](Prop& zone, double tiles) { zone.lob = lob_speed(tiles, zone.speed); }),
    property::strict("catch", false, "whoever is thrown, and lands in it on anything but a head, is out")};
constexpr std::array kPresets{Preset{"height"}, Preset{"reach"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::toss,
    .name = "toss",
    .since = 2,
    .summary = "A zone in which Down throws whatever is on a player's head ahead, and Up throws it straight up",
    .traits = {.obeys_wires = true, .harmless = true},
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.launch = throw_loads, .hurt = land},
};

}  // namespace piggyback::sim::props::toss
