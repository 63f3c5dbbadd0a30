// A rope's zone is invisible. The rope is drawn between the characters that it ties.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

/// Where the ground is in the way, it passes behind.
void draw_rope(const PropCanvas& canvas, Vec2 from, Vec2 to, double length) {
    Painter& painter = canvas.painter;
    constexpr Color kTwist{196, 140, 92};
    constexpr double kDeepestSag = 17;
    const double apart = std::hypot(to.x - from.x, to.y - from.y);
    // It hangs no lower than the feet, where the floor is likely to be.
    const double sag = std::min(std::sqrt(std::max(0.0, length - apart - 4) * apart * 0.08), kDeepestSag);
    along_line(painter, from, to, sag, 3.5, [&](Vec2 point, int /*index*/) {
        if (!is_in_ground(canvas, point)) painter.sprite({.sheet = sheet::kDot, .tint = kInk, .size = 0.9}, {point});
    });
    along_line(painter, from, to, sag, 3, [&](Vec2 point, int index) {
        if (!is_in_ground(canvas, point))
            painter.sprite({.sheet = sheet::kDot, .tint = index % 3 == 0 ? kTwist : kStraw, .size = 0.5}, {point});
    });
}

void draw_ropes(const PropCanvas& canvas) {
    constexpr Vec2 kWaist{0, -21};
    for (const client::Character& character : canvas.view.bodies) {
        const client::Character* other = find_character(canvas.view, character.tether);
        if (other == nullptr || character.presence != sim::Presence::here || other->presence != sim::Presence::here)
            continue;
        const Vec2 from = feet_of(character) + kWaist;
        double length = 0;
        for (const ShownProp& zone : canvas.props) {
            if (zone.prop().kind != sim::Kind::rope || !zone.prop().present) continue;
            if (length == 0 || zone.area.overlaps({from, from})) length = sim::to_pixels(zone.prop().rope_length);
        }
        draw_rope(canvas, from, feet_of(*other) + kWaist, length);
    }
}

}  // namespace

const PropArt props::rope{.once_per_frame = draw_ropes};

}  // namespace piggyback::game
