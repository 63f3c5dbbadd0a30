#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::stone {
namespace {

constexpr int kStepsToCrumble = 120;

void petrify(const Arena& arena, const Body& body) {
    Player& player = *body.player;
    // On a friend's head it sits squarely, and so shields all of that friend from above.
    if (const Body* under = arena.body(player.carrier); under != nullptr && under->player != nullptr)
        player.x += arena.clip_sideways(body, under->box().middle_x() - body.box().middle_x());
    player.effects.stone = Stone::setting;
    player.effects.glide = 0;
    player.effects.thrown = player.climbing = false;
    player.leap = Leap::none;
    player.jump_buffer = player.coyote = 0;
}

void restrain(Arena& arena) {
    for (const Body& body : arena.players()) {
        Player& player = *body.player;
        Stone& stone = player.effects.stone;
        const bool is_in_zone = arena.zone_at(Kind::stone, player.box()) != nullptr;
        if (stone == Stone::none && is_in_zone && (arena.pressed[player.id] & kDown) != 0) {
            petrify(arena, body);
        } else if (stone != Stone::none &&
                   (!is_in_zone || (stone == Stone::woken && (arena.pressed[player.id] & kJump) != 0))) {
            stone = Stone::none;
            player.effects.effort = 0;
        }
        if (stone == Stone::none) continue;
        arena.numb[player.id] = arena.keeps_footing[player.id] = arena.immune[player.id] = true;
        if (!body.is_fixed()) continue;
        player.vy = 0;
        player.supported = true;
    }
}

bool is_helpless(const Body& body) {
    return body.player->effects.stone == Stone::setting || body.player->effects.stone == Stone::asleep;
}

void wake(Arena& arena) {
    for (const Body& body : arena.players()) {
        if (!is_helpless(body)) continue;
        Effects& effects = body.player->effects;
        const auto nudges = [&](const Body& other) {
            return other.player->effects.stone == Stone::none &&
                   other.box().overlaps(body.box().grown(2 * kPixel, 2 * kPixel));
        };
        const bool is_touched = std::ranges::any_of(arena.players(), nudges);
        if (effects.stone == Stone::asleep && is_touched) effects.stone = Stone::woken;
        if (effects.stone == Stone::setting && !is_touched) effects.stone = Stone::asleep;
        const bool gives_up = (body.player->held & kJump) != 0 || std::ranges::all_of(arena.players(), is_helpless);
        effects.effort = static_cast<std::uint8_t>(gives_up && is_helpless(body) ? effects.effort + 1 : 0);
        if (effects.effort < kStepsToCrumble) continue;
        arena.immune[body.id] = false;
        arena.hurt[body.id] = true;
    }
}

}  // namespace

constinit const PropType kType{
    .kind = Kind::stone,
    .name = "stone",
    .since = 2,
    .summary =
        "A zone in which Down turns a player into a statue, even in the air: a step that nothing hurts. Once a friend "
        "has touched it, it can jump out. Before that, holding jump gives up",
    .traits = {.obeys_wires = true, .harmless = true},
    .rules = {.restrain = restrain, .react = wake},
};

}  // namespace piggyback::sim::props::stone
