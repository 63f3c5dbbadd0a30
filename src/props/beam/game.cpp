// An emitter, and its ray over the characters.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kEmitterSheet{"props/emitter", {50, 50}, 2, {25, 25}};

/// The middle of a ray, as wide as `breadth`.
Area core_of(const Area& ray, sim::Side side, double breadth) {
    const double depth = depth_of(ray, side);
    return Area::around(ray.middle(), toward(side).x != 0 ? Vec2{depth, breadth} : Vec2{breadth, depth});
}

void draw_beam(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Side side = shown.prop().facing;
    const bool warns = is_about_to_start(*shown.piece);
    const bool lit = shown.piece->active || (warns && canvas.frame(6, 2) == 0);
    const double size = std::clamp(breadth_of(shown.area, side) / kEmitterSheet.cell.x, 0.5, 2.0);
    const Vec2 muzzle = shown.area.middle() + toward(side) * (depth_of(shown.area, side) / 2);
    canvas.painter.sprite(facing({.sheet = kEmitterSheet, .frame = lit ? 1 : 0, .size = size}, side),
                          {muzzle - toward(side) * (size * kEmitterSheet.anchor.x)});
    if (warns) canvas.painter.sprite({sheet::kSparkle, canvas.frame(12, 2), false, kPink, false, 0.7}, {muzzle});
}

void draw_beam_front(const PropCanvas& canvas, const ShownProp& shown) {
    if (!shown.piece->active) return;
    Painter& painter = canvas.painter;
    const sim::Side side = shown.prop().facing;
    Area ray = to_area(shown.piece->ray);
    Vec2 end = ray.middle() + toward(side) * (depth_of(ray, side) / 2);
    // The rules end the ray at the carrier of a shield, but the shield is drawn further out.
    for (const ShownProp& shield : canvas.props) {
        const Vec2 face = shield.place + toward(shield.facing) * 10;
        const bool parries = shield.prop().kind == sim::Kind::shield && shield.state().carrier != 0 &&
                             toward(shield.facing) == toward(side) * -1;
        if (!parries || !Area::around(shield.place, {64, 64}).overlaps({end, end})) continue;
        const Vec2 start = end - toward(side) * depth_of(ray, side);
        end = Area{start, start}.joined({end, end}).nearest(face);
        ray = Area{start, start}.joined({end, end});
    }
    painter.fill(core_of(ray, side, 18 + 2 * canvas.sway(5)), {kPink.r, kPink.g, kPink.b, 70});
    painter.fill(core_of(ray, side, 10), kPink);
    painter.fill(core_of(ray, side, 4), kPaper);
    painter.sprite({sheet::kSparkle, canvas.frame(12, 2), false, kPink}, {end});
}

}  // namespace

const PropArt props::beam{.middle = draw_beam, .front = draw_beam_front, .badge_position = badge_behind};

}  // namespace piggyback::game
