#include "prop_art/shapes.hpp"

#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

sim::Box box_over(const Area& area) {
    const auto length = [](double pixels) { return static_cast<sim::Length>(pixels * sim::kPixel); };
    return {length(area.min.x), length(-area.max.y), length(area.max.x), length(-area.min.y)};
}

Vec2 toward(sim::Side side) {
    if (side == sim::Side::left) return {-1, 0};
    if (side == sim::Side::right) return {1, 0};
    return {0, side == sim::Side::up ? -1.0 : 1.0};
}

Sprite facing(Sprite sprite, sim::Side side) {
    const Vec2 way = toward(side);
    sprite.mirrored = way.x + way.y < 0;
    sprite.transposed = way.y != 0;
    return sprite;
}

double depth_of(const Area& area, sim::Side side) {
    return toward(side).x != 0 ? area.size().x : area.size().y;
}

double breadth_of(const Area& area, sim::Side side) {
    return toward(side).x != 0 ? area.size().y : area.size().x;
}

Vec2 travel_of(const sim::Prop& prop) {
    return to_scene(sim::to_pixels(prop.travel_x), sim::to_pixels(prop.travel_y));
}

void along_line(const Painter& painter, Vec2 from, Vec2 to, double sag, double spacing,
                const std::function<void(Vec2 point, int index)>& draw) {
    const Area sight = painter.visible().grown(spacing);
    if (!Area{from, from}.joined({to, to}).grown(sag + 1).overlaps(sight)) return;
    const Vec2 span = to - from;
    const int count = std::max(1, static_cast<int>(std::hypot(span.x, std::abs(span.y) + 3 * sag) / spacing));
    for (int index = 0; index <= count; ++index) {
        const double along = 1.0 * index / count;
        const Vec2 point = from + span * along + Vec2{0, 4 * sag * along * (1 - along)};
        if (sight.overlaps({point, point})) draw(point, index);
    }
}

void line_up(Painter& painter, const Sprite& sprite, const Area& area, sim::Side side, double spacing) {
    const Vec2 way = toward(side);
    const Vec2 across{std::abs(way.y), std::abs(way.x)};
    const Vec2 base = area.middle() - way * (depth_of(area, side) / 2);
    const double breadth = breadth_of(area, side);
    const int count = std::max(1, static_cast<int>(std::lround(breadth / spacing)));
    const Area sight = painter.visible().grown(2 * spacing);
    for (int index = 0; index < count; ++index) {
        const Vec2 point = base + across * (breadth * ((index + 0.5) / count - 0.5));
        if (sight.overlaps({point, point})) painter.sprite(sprite, {point});
    }
}

void fill_drifting(Painter& painter, const Sprite& sprite, const Area& area, Vec2 drift) {
    const double period = sprite.sheet.cell.x;
    const auto back = [period](double by) { return by - std::ceil(by / period) * period; };
    painter.within(area, [&] { painter.sliced(sprite, {area.min + Vec2{back(drift.x), back(drift.y)}, area.max}); });
}

void off_ground(const PropCanvas& canvas, const Area& area, const std::function<void()>& draw) {
    const Area seen = area.within(canvas.painter.visible());
    if (seen.size().x <= 0 || seen.size().y <= 0) return;
    std::vector<Area> open{seen};
    const auto cut_out = [&open](const Area& solid) {
        for (std::size_t left = open.size(); left > 0; --left) {
            const Area whole = open[left - 1];
            if (!whole.overlaps(solid)) continue;
            open.erase(open.begin() + static_cast<std::ptrdiff_t>(left - 1));
            const Area hole = whole.within(solid);
            for (const Area& part :
                 {Area{whole.min, {whole.max.x, hole.min.y}}, Area{{whole.min.x, hole.max.y}, whole.max},
                  Area{{whole.min.x, hole.min.y}, {hole.min.x, hole.max.y}},
                  Area{{hole.max.x, hole.min.y}, {whole.max.x, hole.max.y}}}) {
                if (part.size().x > 0 && part.size().y > 0) open.push_back(part);
            }
        }
    };
    canvas.ground.each_near(box_over(seen), [&](const sim::Box& solid) { cut_out(to_area(solid)); });
    for (const ShownProp& shown : canvas.props) {
        if (shown.prop().present && art_of(shown.prop().kind).is_ground) cut_out(shown.area);
    }
    for (const Area& part : open) canvas.painter.within(part, draw);
}

bool is_in_ground(const PropCanvas& canvas, Vec2 point) {
    return canvas.ground.overlaps(box_over(Area::around(point, {0.1, 0.1})));
}

void draw_rod(Painter& painter, Vec2 from, Vec2 to, Color color, double thickness) {
    // Discs in a row, as turning a long picture is slow in software.
    for (const auto& [tint, width] : {std::pair(kInk, thickness + 5), std::pair(color, thickness)}) {
        const Sprite disc{.sheet = sheet::kDot, .tint = tint, .size = width / 9};
        along_line(painter, from, to, 0, std::max(thickness / 4, 2.0),
                   [&](Vec2 point, int /*index*/) { painter.sprite(disc, {point}); });
    }
}

void draw_zone_edge(const PropCanvas& canvas, const ShownProp& shown, Color color) {
    const Area area = shown.area.grown(-4);
    const std::array corners{area.min, Vec2{area.max.x, area.min.y}, area.max, Vec2{area.min.x, area.max.y}, area.min};
    const bool works = shown.piece->active;
    const int lit = canvas.frame(8, 4);
    for (std::size_t side = 0; side + 1 < corners.size(); ++side) {
        along_line(canvas.painter, corners.at(side), corners.at(side + 1), 0, 20, [&](Vec2 point, int index) {
            if (is_in_ground(canvas, point)) return;
            const double size = works && index % 4 == lit ? 1 : 0.65;
            canvas.painter.sprite({.sheet = sheet::kBead, .tint = color, .size = size + 0.25}, {point},
                                  works ? 1 : 0.35);
        });
    }
}

void at_zone_posts(const PropCanvas& canvas, const ShownProp& shown, const std::function<void(Vec2 foot)>& draw) {
    constexpr double kInset = 26;
    const Area& area = shown.area;
    for (const double x : {area.min.x + kInset, area.max.x - kInset}) {
        // From the bottom up, past any ground that the zone reaches into.
        Vec2 foot{x, area.max.y};
        while (foot.y > area.min.y && is_in_ground(canvas, foot - Vec2{0, 1})) foot.y -= sim::kBodyPixels / 2.0;
        if (foot.y > area.min.y && is_in_ground(canvas, foot + Vec2{0, 1})) draw(foot);
    }
}

double ground_below(const PropCanvas& canvas, Vec2 point, double furthest) {
    const Area column{point, point + Vec2{0.1, furthest}};
    double floor = column.max.y;
    canvas.ground.each_near(box_over(column), [&](const sim::Box& solid) {
        if (to_area(solid).overlaps(column)) floor = std::min(floor, std::max(to_area(solid).min.y, point.y));
    });
    return floor;
}

void draw_places_left(const PropCanvas& canvas, const ShownProp& shown, Vec2 at) {
    if (shown.state().count >= shown.prop().most) return;
    draw_piglet_count(canvas.painter, shown.prop().most - shown.state().count, at);
}

void draw_rail(Painter& painter, Vec2 from, Vec2 travel) {
    along_line(painter, from, from + travel, 0, 14, [&](Vec2 point, int /*index*/) {
        painter.sprite({.sheet = sheet::kDot, .tint = kInk, .size = 0.65}, {point}, 0.3);
        painter.sprite({.sheet = sheet::kDot, .tint = kCream, .size = 0.35}, {point});
    });
    for (const Vec2 end : {from, from + travel}) painter.panel({13, 13}, {kCream, 7, 2}, {end});
}

void draw_sliding(Painter& painter, const Sprite& sprite, const ShownProp& shown, Vec2 into_wall) {
    const Area whole = to_area(shown.prop().box);
    const double gone = depth_of(whole, shown.prop().facing) - depth_of(shown.area, shown.prop().facing);
    painter.within(shown.area, [&] { painter.sliced(sprite, whole.moved(into_wall * gone)); });
}

void draw_full_outline(const PropCanvas& canvas, const ShownProp& shown) {
    const Area whole = to_area(shown.prop().box);
    if (shown.area.size() != whole.size()) canvas.painter.sliced({sheet::kOutline}, whole);
}

}  // namespace piggyback::game
