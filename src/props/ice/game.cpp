// Ice, and the spray behind whoever slides on it.
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kIceSheet{"props/ice", {60, 60}, 1, {}, {10, 10}};

void draw_ice(const PropCanvas& canvas, const ShownProp& shown) {
    canvas.painter.sliced({kIceSheet}, shown.area);
    for (const client::Character& character : canvas.view.bodies) {
        if (character.carrier != shown.id || character.effects.glide == 0) continue;
        const double back = character.effects.glide > 0 ? -1 : 1;
        for (int puff = 0; puff < 4; ++puff) {
            const double along = std::fmod(4 * canvas.time + puff / 4.0, 1);
            const Vec2 offset{back * (character.side() / 2 + 70 * along), -6 - 22 * along};
            canvas.painter.sprite({.sheet = sheet::kPuff, .size = 1.2 - 0.2 * puff}, {feet_of(character) + offset},
                                  1 - along / 2);
        }
    }
}

std::vector<Cue> ice_cues(const PropChange& change) {
    std::vector<Cue> cues;
    for (const client::Character& now : change.view.bodies) {
        const client::Character* was = find_character(change.view_before, now.id);
        if (was == nullptr || now.carrier != change.id || (was->effects.glide == 0) == (now.effects.glide == 0))
            continue;
        cues.push_back({.sound = now.effects.glide != 0 ? "slide" : "clack", .area = area_of(now)});
    }
    return cues;
}

}  // namespace

const PropArt props::ice{.middle = draw_ice, .cues = ice_cues};

}  // namespace piggyback::game
