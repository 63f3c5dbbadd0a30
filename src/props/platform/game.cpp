// A platform runs on one rail, if it moves. One that can be jumped through is a thin plank.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kPlatformSheet{"props/platform", {60, 60}, 1, {}, {10, 10}};
constexpr Sheet kLedgeSheet{"props/ledge", {60, 60}, 1, {}, {10, 10}};

void draw_platform_track(const PropCanvas& canvas, const ShownProp& shown) {
    const Vec2 travel = travel_of(shown.prop());
    if (travel != Vec2{}) draw_rail(canvas.painter, to_area(shown.prop().box).middle(), travel);
}

void draw_platform(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kPlankHeight = 13;
    Area area = shown.area;
    if (shown.prop().one_way) area.max.y = std::min(area.max.y, area.min.y + kPlankHeight);
    canvas.painter.sliced({shown.prop().one_way ? kLedgeSheet : kPlatformSheet}, area);
}

}  // namespace

const PropArt props::platform{.back = draw_platform_track, .middle = draw_platform};

}  // namespace piggyback::game
