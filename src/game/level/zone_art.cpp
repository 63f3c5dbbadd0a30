// Wind, water, ropes, and what puts a piglet out.
#include "level/prop_art.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

/// Fills `area` with a repeating sprite that has drifted by `drift`.
void flood(Painter& painter, const Sprite& sprite, const Area& area, Vec2 drift) {
    const double period = sprite.sheet.cell.x;
    const auto back = [period](double by) { return by - std::ceil(by / period) * period; };
    painter.within(area, [&] { painter.sliced(sprite, {area.min + Vec2{back(drift.x), back(drift.y)}, area.max}); });
}

/// The middle of a ray, as wide as `breadth`.
Area core_of(const Area& ray, sim::Side side, double breadth) {
    const double depth = depth_of(ray, side);
    return Area::around(ray.middle(), toward(side).x != 0 ? Vec2{depth, breadth} : Vec2{breadth, depth});
}

void draw_rope(Painter& painter, Vec2 from, Vec2 to, double length) {
    constexpr Color kTwist{196, 140, 92};
    constexpr double kDeepestSag = 17;
    const double apart = std::hypot(to.x - from.x, to.y - from.y);
    // It hangs no lower than the feet, where the floor is likely to be.
    const double sag = std::min(std::sqrt(std::max(0.0, length - apart - 4) * apart * 0.08), kDeepestSag);
    along_line(painter, from, to, sag, 3.5, [&](Vec2 point, int /*index*/) {
        painter.sprite({.sheet = sheet::kDot, .tint = kInk, .size = 0.9}, {point});
    });
    along_line(painter, from, to, sag, 3, [&](Vec2 point, int index) {
        painter.sprite({.sheet = sheet::kDot, .tint = index % 3 == 0 ? kTwist : kStraw, .size = 0.5}, {point});
    });
}

}  // namespace

void draw_fan(const Stage& stage, const Figure& figure) {
    const sim::Side side = figure.prop().facing;
    const bool blows = figure.piece->active;
    if (blows) flood(stage.painter, facing({sheet::kWind}, side), figure.area, toward(side) * (stage.time * 380));
    const int frame = stage.frame(blows ? 24 : is_about_to_start(*figure.piece) ? 8 : 0, sheet::kFan.frames);
    line_up(stage.painter, facing({sheet::kFan, frame}, side), figure.area, side, sheet::kFan.cell.y);
}

void draw_pool_back(const Stage& stage, const Figure& figure) {
    if (!figure.piece->active) stage.painter.sliced({sheet::kOutline}, figure.area, 0.6);
}

void draw_pool_front(const Stage& stage, const Figure& figure) {
    constexpr double kWaveHeight = 25;
    constexpr double kRipple = 8;
    if (!figure.piece->active) return;
    const Area& area = figure.area;
    const double level = area.min.y + kRipple;
    flood(stage.painter, {sheet::kWater}, {{area.min.x, level}, area.max}, {0, stage.time * -24});
    flood(stage.painter, {sheet::kWave}, {{area.min.x, level - kWaveHeight}, {area.max.x, level}},
          {stage.time * 20, 0});
}

void draw_spikes(const Stage& stage, const Figure& figure) {
    constexpr double kTipShown = 0.25;
    const sim::Side side = figure.prop().facing;
    const Vec2 way = toward(side);
    const double depth = depth_of(figure.area, side);
    const double size = std::clamp(depth / sheet::kSpike.cell.x, 0.5, 2.0);
    const double length = size * sheet::kSpike.cell.x;
    const bool trembles = is_about_to_start(*figure.piece);
    const double out = std::lerp(trembles ? 1.7 * kTipShown : kTipShown, 1.0, figure.pose);
    const Vec2 shift = way * (length * (out - 1)) + Vec2{way.y, way.x} * (trembles ? 1.5 * stage.sway(11) : 0);
    stage.painter.within(figure.area, [&] {
        // A deep bed has several rows, the farthest out drawn first.
        for (int row = std::clamp(static_cast<int>(std::lround(depth / length)), 1, 64); row-- > 0;) {
            line_up(stage.painter, facing({.sheet = sheet::kSpike, .size = size}, side),
                    figure.area.moved(shift + way * (row * length)), side, length);
        }
    });
}

void draw_beam(const Stage& stage, const Figure& figure) {
    const sim::Side side = figure.prop().facing;
    const bool warns = is_about_to_start(*figure.piece);
    const bool lit = figure.piece->active || (warns && stage.frame(6, 2) == 0);
    const double size = std::clamp(breadth_of(figure.area, side) / sheet::kEmitter.cell.x, 0.5, 2.0);
    const Vec2 muzzle = figure.area.middle() + toward(side) * (depth_of(figure.area, side) / 2);
    stage.painter.sprite(facing({.sheet = sheet::kEmitter, .frame = lit ? 1 : 0, .size = size}, side),
                         {muzzle - toward(side) * (size * sheet::kEmitter.anchor.x)});
    if (warns) stage.painter.sprite({sheet::kSparkle, stage.frame(12, 2), false, kPink, false, 0.7}, {muzzle});
}

void draw_beam_front(const Stage& stage, const Figure& figure) {
    if (!figure.piece->active) return;
    Painter& painter = stage.painter;
    const sim::Side side = figure.prop().facing;
    Area ray = to_area(figure.piece->ray);
    Vec2 end = ray.middle() + toward(side) * (depth_of(ray, side) / 2);
    // The rules stop it at the bearer of a shield, which is held a little way out.
    for (const Figure& shield : stage.figures) {
        const Vec2 face = shield.place + toward(shield.facing) * 10;
        const bool parries = shield.prop().kind == sim::Kind::shield && shield.state().carrier != 0 &&
                             toward(shield.facing) == toward(side) * -1;
        if (!parries || !Area::around(shield.place, {64, 64}).overlaps({end, end})) continue;
        const Vec2 start = end - toward(side) * depth_of(ray, side);
        end = Area{start, start}.joined({end, end}).nearest(face);
        ray = Area{start, start}.joined({end, end});
    }
    painter.fill(core_of(ray, side, 18 + 2 * stage.sway(5)), {kPink.r, kPink.g, kPink.b, 70});
    painter.fill(core_of(ray, side, 10), kPink);
    painter.fill(core_of(ray, side, 4), kPaper);
    painter.sprite({sheet::kSparkle, stage.frame(12, 2), false, kPink}, {end});
}

void draw_light_back(const Stage& stage, const Figure& figure) {
    constexpr Color kCalm{111, 220, 176};
    constexpr Color kAlarm{255, 95, 110};
    const bool watches = figure.piece->active;
    const bool wakes = is_about_to_start(*figure.piece);
    const Area& area = figure.area;
    if (watches || wakes) stage.painter.sliced({sheet::kGlare, watches ? 1 : 0}, area);
    const Sprite bulb{.sheet = sheet::kDot, .tint = watches ? kAlarm : wakes ? kGlow : kCalm, .size = 0.8};
    for (const double x : {area.min.x, area.max.x}) {
        along_line(stage.painter, {x, area.min.y}, {x, area.max.y}, 0, 22, [&](Vec2 point, int /*index*/) {
            stage.painter.sprite({.sheet = sheet::kDot, .tint = kInk, .size = 1.15}, {point});
            stage.painter.sprite(bulb, {point});
        });
    }
}

/// The owl drifts along with the camera, so that it is seen from anywhere in its zone.
void draw_light(const Stage& stage, const Figure& figure) {
    constexpr double kBelowHud = 64;
    const Area sight = stage.painter.visible();
    if (!figure.area.overlaps(sight)) return;
    const Vec2 owl = sheet::kOwl.cell;
    const Area perches{figure.area.min + Vec2{owl.x / 2, 0}, figure.area.max - Vec2{owl.x / 2, 0}};
    const double top = std::max(figure.area.min.y, sight.min.y + sight.size().y * kBelowHud / kUiSize.y);
    const Vec2 at{perches.nearest(sight.middle()).x, std::min(top, figure.area.max.y - owl.y) + 4 * stage.sway(0.3)};
    stage.painter.sprite({sheet::kOwl, figure.piece->active ? 2 : is_about_to_start(*figure.piece) ? 1 : 0}, {at});
}

void draw_ropes(const Stage& stage) {
    constexpr Vec2 kWaist{0, -21};
    for (const client::Body& body : stage.view.bodies) {
        const client::Body* other = find_body(stage.view, body.tether);
        if (other == nullptr || body.presence != sim::Presence::here || other->presence != sim::Presence::here)
            continue;
        const Vec2 from = feet_of(body) + kWaist;
        double length = 0;
        for (const Figure& zone : stage.figures) {
            if (zone.prop().kind != sim::Kind::rope || !zone.prop().present) continue;
            if (length == 0 || zone.area.overlaps({from, from})) length = sim::to_pixels(zone.prop().rope_length);
        }
        draw_rope(stage.painter, from, feet_of(*other) + kWaist, length);
    }
}

}  // namespace piggyback::game
