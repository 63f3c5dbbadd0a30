// Coils mark a jinx. Over each piglet in it are the keys that move it, in the colour of whoever holds them.
#include "prop_art/keys_badge.hpp"
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kCoilSheet{"props/coil", {50, 62}, 2, {25, 60}};

void draw_jinx_zone(const PropCanvas& canvas, const ShownProp& shown) {
    draw_zone_edge(canvas, shown, kLilac);
    const bool works = shown.piece->active;
    at_zone_posts(canvas, shown, [&](Vec2 foot) {
        canvas.painter.sprite({kCoilSheet, works ? canvas.frame(7, 2) : 0}, {foot}, works ? 1 : 0.5);
    });
}

/// Over its head; or at its side, if a friend is there.
Vec2 keys_place(const client::View& view, const client::Character& character) {
    const Area area = area_of(character);
    const bool carries = std::ranges::count(view.bodies, character.id, &client::Character::carrier) > 0;
    if (carries) return {character.facing_left ? area.max.x + 6 : area.min.x - 6, area.middle().y - 6};
    return {area.middle().x, character.effects.flipped ? area.max.y + 16 : area.min.y - 16};
}

void draw_shared_keys(const PropCanvas& canvas, const ShownProp& shown) {
    const auto is_in_it = [&](const client::Character& character) {
        return character.presence == sim::Presence::here &&
               (character.effects.borrowed | character.effects.lost) != 0 && area_of(character).overlaps(shown.area);
    };
    const client::Character* previous = nullptr;
    // More cables than this are a tangle, and the badges must do.
    constexpr int kMostCables = 4;
    const bool is_crowd = std::ranges::count_if(canvas.view.bodies, is_in_it) > kMostCables;
    for (const client::Character& character : canvas.view.bodies) {
        if (!is_in_it(character) || character.effects.borrowed == 0) continue;
        // Where all jump together, each is tied to the one before.
        const client::Character* lender = find_character(canvas.view, character.effects.lender);
        const client::Character* from = lender != nullptr ? lender : previous;
        previous = &character;
        if (from == nullptr || from == &character || (is_crowd && lender != nullptr)) continue;
        const Color color = lender != nullptr ? body_color(canvas.looks(lender->id)) : kLilac;
        const Vec2 start = lender != nullptr ? area_of(*from).middle() : keys_place(canvas.view, *from);
        const int pulse = canvas.frame(12, 4);
        along_line(canvas.painter, start, keys_place(canvas.view, character), -40.0 - 6 * (character.id % 4), 13,
                   [&](Vec2 point, int dot) {
                       const double size = dot % 4 == pulse ? 0.9 : 0.6;
                       canvas.painter.sprite({.sheet = sheet::kBead, .tint = color, .size = size + 0.25}, {point});
                   });
    }
    for (const client::Character& character : canvas.view.bodies) {
        if (is_in_it(character)) draw_keys_badge(canvas, character.effects, keys_place(canvas.view, character), 0.9);
    }
}

std::vector<Cue> jinx_cues(const PropChange& change) {
    return change.when(
        [](const client::Character& character) {
            return character.presence == sim::Presence::here &&
                   (character.effects.borrowed | character.effects.lost) != 0;
        },
        {.sound = "jinx", .sparkles = 3});
}

}  // namespace

const PropArt props::jinx{.back = draw_jinx_zone, .front = draw_shared_keys, .cues = jinx_cues};

}  // namespace piggyback::game
