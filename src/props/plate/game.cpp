// A switch: a pad, a lever or a dome, by how it latches.
#include <numbers>

#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kButtonSheet{"props/button", {30, 30}, 6, {}, {13, 14}};
constexpr Sheet kLeverSheet{"props/lever", {48, 44}, 1, {24, 43}};

enum ButtonPart : std::uint8_t { kPad, kDome, kBed, kPartCount };
constexpr double kBedHeight = 7;

/// A pad springs back, a lever is thrown to and fro, and a dome stays down.
void draw_button(const PropCanvas& canvas, const ShownProp& shown) {
    Painter& painter = canvas.painter;
    const Area& area = shown.area;
    const sim::Latch latch = shown.prop().latch;
    const Color plain = owner_color(canvas, shown, circuit_color(shown.circuit));
    const Color color = shown.state().on && shown.piece->owner == 0 ? mixed(plain, kPaper, 0.4) : plain;
    // All is laid out as on a floor, and turned over for a ceiling.
    const bool hangs = shown.prop().facing == sim::Side::down;
    const auto turned = [&](const Area& part) {
        const double axis = area.min.y + area.max.y;
        return hangs ? Area{{part.min.x, axis - part.max.y}, {part.max.x, axis - part.min.y}} : part;
    };
    const auto part = [&](int frame) { return Sprite{kButtonSheet, frame + (hangs ? kPartCount : 0), false, color}; };
    const double bed = area.max.y - kBedHeight;
    const Vec2 hinge{area.middle().x, bed + 1};
    if (latch == sim::Latch::toggle) {
        painter.sprite({kLeverSheet, 0, !shown.state().on, color},
                       {.position = turned({hinge, hinge}).min, .rotation = hangs ? std::numbers::pi : 0});
    }
    const bool is_dome = latch == sim::Latch::once;
    const double top = std::lerp(bed - (is_dome ? 17 : latch == sim::Latch::hold ? 10 : 5), bed - 3, shown.pose);
    const double inset = std::min(is_dome ? 9.0 : 4.0, area.size().x / 4);
    painter.within(turned({{area.min.x, top}, {area.max.x, bed + 2}}), [&] {
        painter.sliced(part(is_dome ? kDome : kPad),
                       turned({{area.min.x + inset, top}, {area.max.x - inset, top + kButtonSheet.cell.y}}));
    });
    painter.sliced(part(kBed), turned({{area.min.x, bed}, area.max + Vec2{0, 1}}));
}

Vec2 plate_badge(const ShownProp& shown) {
    return shown.prop().facing == sim::Side::down ? badge_above(shown) : badge_in_floor(shown);
}

/// Its badges are set into the floor, where those who stand on it do not hide them.
void draw_plate(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Prop& prop = shown.prop();
    const sim::PropState& state = shown.state();
    draw_button(canvas, shown);
    const Vec2 badge = badge_position(shown);
    draw_badge(canvas.painter, shown.circuit, state.on, badge);
    if (state.countdown > 0 && state.count < prop.need) {
        draw_dial(canvas.painter, badge, 17, 1.0 * state.countdown / std::max(prop.duration, 1));
    }
    const bool is_spent = prop.latch == sim::Latch::once && state.on;
    if (!is_spent && (prop.need > 1 || shown.piece->owner != 0)) {
        draw_need(canvas, shown, badge + Vec2{shown.piece->owner != 0 ? 29.0 : 37.0, 0});
    }
}

void animate_plate(ShownProp& shown, const PropTick& tick) {
    const sim::PropState& state = shown.state();
    const bool is_spent = shown.prop().latch == sim::Latch::once && state.on;
    const double weight = state.count >= shown.prop().need || is_spent ? 1 : state.count > 0 ? 0.5 : 0;
    shown.pose = eased(shown.pose, weight, tick.dt, 0.08);
}

std::vector<Cue> plate_cues(const PropChange& change) {
    if (change.came_on()) return {{.sound = "switch-on"}};
    if (change.before.state.on && !change.now.state.on) return {{.sound = "switch-off"}};
    return {};
}

}  // namespace

const PropArt props::plate{.middle = draw_plate,
                           .animate = animate_plate,
                           .cues = plate_cues,
                           .badge_position = plate_badge,
                           .wiring = WiringStyle::below_own_badge};

}  // namespace piggyback::game
