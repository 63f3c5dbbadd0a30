// Idols stand at the ends of a zone of stone. A statue snores until a friend wakes it.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kIdolSheet{"props/idol", {50, 52}, 1, {25, 50}};
constexpr Sheet kSnoreSheet{"props/zzz", {34, 34}, 1, {0, 34}};

void draw_stone_zone(const PropCanvas& canvas, const ShownProp& shown) {
    draw_zone_edge(canvas, shown, kMint);
    at_zone_posts(canvas, shown,
                  [&](Vec2 foot) { canvas.painter.sprite({kIdolSheet}, {foot}, shown.piece->active ? 1 : 0.5); });
}

void draw_snores(const PropCanvas& canvas, const ShownProp& shown) {
    for (const client::Character& character : canvas.view.bodies) {
        const sim::Stone stone = character.effects.stone;
        const Area area = area_of(character);
        if (stone == sim::Stone::none || !area.overlaps(shown.area)) continue;
        const Vec2 corner{area.max.x - 4, area.min.y + 4 + 3 * canvas.sway(0.6)};
        if (stone == sim::Stone::woken) {
            canvas.painter.sprite({.sheet = sheet::kKeys, .frame = kJumpKeyFrame, .tint = kCoral, .size = 0.65},
                                  {corner + Vec2{8, 8}});
        } else {
            canvas.painter.sprite({.sheet = kSnoreSheet, .size = 0.8}, {corner + Vec2{6, 26}});
        }
    }
}

std::vector<Cue> stone_cues(const PropChange& change) {
    const auto is_statue = [](const client::Character& character) {
        return character.effects.stone != sim::Stone::none;
    };
    const auto is_woken = [](const client::Character& character) {
        return character.effects.stone == sim::Stone::woken;
    };
    std::vector<Cue> cues = change.when(is_statue, {.sound = "stone"});
    for (const Cue& cue : change.when(is_woken, {.sound = "wake", .sparkles = 4})) cues.push_back(cue);
    return cues;
}

}  // namespace

const PropArt props::stone{.back = draw_stone_zone, .front = draw_snores, .changes_weight = true, .cues = stone_cues};

}  // namespace piggyback::game
