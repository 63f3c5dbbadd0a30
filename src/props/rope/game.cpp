// A rope's zone is invisible. The rope is drawn between the characters that it ties.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

bool is_clear(const PropCanvas& canvas, Vec2 from, Vec2 to) {
    const int steps = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 8);
    for (int step = 1; step < steps; ++step) {
        if (is_in_ground(canvas, from + (to - from) * (1.0 * step / steps))) return false;
    }
    return true;
}

/// The corner of the ground over which a rope would lie, if it cannot go straight and one corner is enough.
std::optional<Vec2> bend_between(const PropCanvas& canvas, Vec2 from, Vec2 to) {
    if (is_clear(canvas, from, to)) return std::nullopt;
    const Area between = Area{from, from}.joined({to, to});
    std::optional<Vec2> bend;
    canvas.ground.each_near(box_over(between), [&](const sim::Box& solid) {
        const auto [min, max] = to_area(solid).grown(4);
        for (const Vec2 corner : {min, Vec2{max.x, min.y}, Vec2{min.x, max.y}, max}) {
            const bool is_on_way = !bend && between.grown(10).nearest(corner) == corner;
            if (is_on_way && is_clear(canvas, from, corner) && is_clear(canvas, corner, to)) bend = corner;
        }
    });
    return bend;
}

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
        const Vec2 to = feet_of(*other) + kWaist;
        const std::optional<Vec2> bend = bend_between(canvas, from, to);
        draw_rope(canvas, from, bend.value_or(to), bend ? 0 : length);
        if (bend) draw_rope(canvas, *bend, to, 0);
    }
}

}  // namespace

const PropArt props::rope{.once_per_frame = draw_ropes};

}  // namespace piggyback::game
