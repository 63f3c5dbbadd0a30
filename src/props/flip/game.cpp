// Arrows drift the way in which a flip makes players fall.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kPullSheet{"props/pull", {50, 50}, 2, {25, 25}};

void draw_flip(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Pull pull = shown.prop().pull;
    draw_zone_edge(canvas, shown, pull == sim::Pull::down ? kCoral : kMint);
    // In a large zone they are far apart, so that they do not hide the level.
    const Vec2 size = shown.area.size();
    const double pitch = std::min(size.x, size.y) > 200 ? 100 : 50;
    const int columns = std::max(1, static_cast<int>(size.x / pitch));
    const double drift = shown.piece->active ? std::fmod(canvas.time * 50, pitch) : 0;
    const bool has_room = shown.piece->active && (shown.prop().most == 0 || shown.state().count < shown.prop().most);
    canvas.painter.within(shown.area, [&] {
        for (int column = 0; column < columns; ++column) {
            const bool goes_up = pull == sim::Pull::by_key ? column % 2 == 0 : pull == sim::Pull::up;
            const Vec2 top{shown.area.min.x + size.x * (column + 0.5) / columns,
                           shown.area.min.y + (goes_up ? -drift : drift - pitch)};
            const Vec2 length{0, pitch * std::ceil(size.y / pitch + 1)};
            along_line(canvas.painter, top, top + length, 0, pitch - 0.01, [&](Vec2 point, int /*index*/) {
                if (is_in_ground(canvas, point)) return;
                canvas.painter.sprite({.sheet = kPullSheet, .frame = goes_up ? 0 : 1, .tint = goes_up ? kMint : kCoral},
                                      {point}, has_room ? 0.9 : 0.4);
            });
        }
    });
    draw_places_left(canvas, shown, shown.area.middle());
}

std::vector<Cue> flip_cues(const PropChange& change) {
    const auto is_upright = [](const client::Character& character) { return !character.effects.flipped; };
    const auto is_flipped = [](const client::Character& character) { return character.effects.flipped; };
    std::vector<Cue> cues = change.when(is_flipped, {.sound = "flip", .sparkles = 3});
    for (const Cue& cue : change.when(is_upright, {.sound = "flip"})) cues.push_back(cue);
    return cues;
}

}  // namespace

const PropArt props::flip{.back = draw_flip, .cues = flip_cues};

}  // namespace piggyback::game
