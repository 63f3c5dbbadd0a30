// A stool rises out of the ground. While it is down, only its seat peeps out.
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kStoolSheet{"props/stool", {78, 55}, 1, {39, 2}};

void draw_stool(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kPeep = 4;
    const Area whole = to_area(shown.prop().box);
    const Sprite stool{.sheet = kStoolSheet, .size = std::clamp(whole.size().x / 75, 0.5, 4.0)};
    const Vec2 seat{whole.middle().x, std::min(shown.area.min.y, whole.max.y - kPeep)};
    canvas.painter.within({whole.min - Vec2{6, 6}, whole.max + Vec2{6, 0}},
                          [&] { canvas.painter.sprite(stool, {seat}); });
}

std::vector<Cue> stool_cues(const PropChange& change) {
    if (!change.came_on()) return {};
    return {{.sound = "spring", .sparkles = 8, .area = to_area(change.now.prop->box)}};
}

}  // namespace

const PropArt props::stool{.middle = draw_stool, .cues = stool_cues};

}  // namespace piggyback::game
