// What the party stands on, pushes and works.
#include "level/prop_art.hpp"
#include "level/signs.hpp"
#include "party/scenery.hpp"

namespace piggyback::game {
namespace {

enum Button : std::uint8_t { kPad, kDome, kBed };
constexpr double kBedHeight = 7;

Color color_of(const Figure& figure, Color unowned) {
    return figure.piece->owner != 0 ? kBodyColors.at(look_of(figure.piece->owner)) : unowned;
}

/// A pad springs back, a lever is thrown to and fro, and a dome stays down.
void draw_button(Painter& painter, const Figure& figure) {
    const Area& area = figure.area;
    const sim::Latch latch = figure.prop().latch;
    const Color plain = color_of(figure, circuit_color(figure.circuit));
    const Color color = figure.state().on && figure.piece->owner == 0 ? mixed(plain, kPaper, 0.4) : plain;
    const double bed = area.max.y - kBedHeight;
    if (latch == sim::Latch::toggle)
        painter.sprite({sheet::kLever, 0, !figure.state().on, color}, {{area.middle().x, bed + 1}});
    const bool is_dome = latch == sim::Latch::once;
    const double top = std::lerp(bed - (is_dome ? 17 : latch == sim::Latch::hold ? 10 : 5), bed - 3, figure.pose);
    const double inset = std::min(is_dome ? 9.0 : 4.0, area.size().x / 4);
    painter.within({{area.min.x, top}, {area.max.x, bed + 2}}, [&] {
        painter.sliced({sheet::kButton, is_dome ? kDome : kPad, false, color},
                       {{area.min.x + inset, top}, {area.max.x - inset, top + sheet::kButton.cell.y}});
    });
    painter.sliced({sheet::kButton, kBed, false, color}, {{area.min.x, bed}, area.max + Vec2{0, 1}});
}

}  // namespace

/// Its signs are set into the floor, where those who stand on it do not hide them.
void draw_plate(const Stage& stage, const Figure& figure) {
    const sim::Prop& prop = figure.prop();
    const sim::PropState& state = figure.state();
    draw_button(stage.painter, figure);
    const Vec2 socket = socket_of(figure);
    draw_badge(stage.painter, figure.circuit, state.on, socket);
    if (state.countdown > 0 && state.count < prop.need) {
        draw_dial(stage.painter, socket, 17, 1.0 * state.countdown / std::max(prop.duration, 1));
    }
    const bool is_spent = prop.latch == sim::Latch::once && state.on;
    if (!is_spent && (prop.need > 1 || figure.piece->owner != 0)) {
        draw_need(stage.painter, figure, socket + Vec2{figure.piece->owner != 0 ? 29.0 : 37.0, 0});
    }
}

void draw_slider_back(const Stage& stage, const Figure& figure) {
    const Area whole = to_area(figure.prop().box);
    if (figure.area.size() != whole.size()) stage.painter.sliced({sheet::kOutline}, whole);
}

/// All of it slides, and what has gone into the wall is cut off.
void draw_slider(const Stage& stage, const Figure& figure) {
    const sim::Prop& prop = figure.prop();
    const Area whole = to_area(prop.box);
    const bool is_gate = prop.kind == sim::Kind::gate;
    const double gone = depth_of(whole, prop.facing) - depth_of(figure.area, prop.facing);
    const Sprite sprite{.sheet = is_gate ? sheet::kGate : sheet::kBridge,
                        .transposed = is_gate && whole.size().x > whole.size().y};
    stage.painter.within(figure.area, [&] {
        stage.painter.sliced(sprite, whole.moved(toward(prop.facing) * (is_gate ? gone : -gone)));
    });
}

void draw_track(const Stage& stage, const Figure& figure) {
    const sim::Prop& prop = figure.prop();
    if (prop.travel_x == 0 && prop.travel_y == 0) return;
    Painter& painter = stage.painter;
    const Area start = to_area(prop.box);
    const Vec2 travel = to_scene(sim::to_pixels(prop.travel_x), sim::to_pixels(prop.travel_y));
    const auto rail = [&](Vec2 from) {
        along_line(painter, from, from + travel, 0, 14, [&](Vec2 point, int /*index*/) {
            painter.sprite({.sheet = sheet::kDot, .tint = kInk, .size = 0.65}, {point}, 0.3);
            painter.sprite({.sheet = sheet::kDot, .tint = kCream, .size = 0.35}, {point});
        });
        for (const Vec2 end : {from, from + travel}) painter.panel({13, 13}, {kCream, 7, 2}, {end});
    };
    if (prop.kind != sim::Kind::lift) {
        rail(start.middle());
        return;
    }
    painter.sliced({sheet::kOutline}, start.moved(travel));
    for (const double side : {-1, 1}) rail(start.middle() + Vec2{side * std::max(0.0, start.size().x / 2 - 14), 0});
}

void draw_lift(const Stage& stage, const Figure& figure) {
    stage.painter.sliced({sheet::kLift}, figure.area);
    if (figure.prop().need > 0) draw_need(stage.painter, figure, {figure.area.middle().x, figure.area.min.y + 17});
}

void draw_platform(const Stage& stage, const Figure& figure) {
    constexpr double kPlankHeight = 13;
    Area area = figure.area;
    if (figure.prop().one_way) area.max.y = std::min(area.max.y, area.min.y + kPlankHeight);
    stage.painter.sliced({figure.prop().one_way ? sheet::kLedge : sheet::kPlatform}, area);
}

void draw_crate(const Stage& stage, const Figure& figure) {
    stage.painter.sliced({.sheet = sheet::kCrate, .tint = color_of(figure, kStraw)}, figure.area);
    draw_need(stage.painter, figure, figure.area.middle());
}

void draw_spring(const Stage& stage, const Figure& figure) {
    enum Frame : std::uint8_t { kResting, kSquashed, kSprung };
    const int recoil = figure.state().countdown;
    const Frame frame = recoil > 10 ? kSprung : recoil > 4 || !figure.piece->active ? kSquashed : kResting;
    line_up(stage.painter, {sheet::kSpring, frame}, figure.area, sim::Side::up, sheet::kSpring.cell.x);
}

void draw_ladder(const Stage& stage, const Figure& figure) {
    stage.painter.sliced({sheet::kLadder}, figure.area, figure.piece->active ? 1 : 0.25);
}

}  // namespace piggyback::game
