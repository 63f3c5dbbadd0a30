// A wooden pig or an airship. Its crew look out, and over each is the way in which they are steering.
#include <utility>

#include "draw/portrait.hpp"
#include "heave.hpp"
#include "prop_art/keys_badge.hpp"
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kWagonSheet{"props/wagon", {150, 120}, 3, {75, 120}};
constexpr Sheet kWheelSheet{"props/wheel", {40, 40}, 3, {20, 20}};

void face_wagon(ShownProp& shown, const PropTick& /*tick*/) {
    const double dx = shown.area.middle().x - std::exchange(shown.place, shown.area.middle()).x;
    if (std::abs(dx) > 0.5) shown.facing = dx < 0 ? sim::Side::left : sim::Side::right;
}

std::vector<const client::Character*> crew_in(const client::View& view, sim::BodyId wagon) {
    std::vector<const client::Character*> crew;
    for (const client::Character& character : view.bodies) {
        const auto is_in_it = [&] {
            return area_of(character).overlaps(to_area(view.pieces[wagon - sim::kFirstProp].box));
        };
        if (character.presence == sim::Presence::aboard &&
            (character.carrier == wagon || (character.carrier == 0 && is_in_it())))
            crew.push_back(&character);
    }
    return crew;
}

/// Where the feet of that one of the crew would be.
Vec2 seat_in(const ShownProp& shown, std::size_t seat, std::size_t seats) {
    const double spacing = std::min(36.0, 0.95 * shown.area.size().x / static_cast<double>(seats));
    const double rim = shown.area.size().y * (shown.prop().floats ? 0.76 : 0.16);
    return {shown.area.middle().x + spacing * (static_cast<double>(seat) - (static_cast<double>(seats) - 1) / 2),
            shown.area.min.y + rim + 7};
}

void draw_wagon(const PropCanvas& canvas, const ShownProp& shown) {
    Painter& painter = canvas.painter;
    const bool floats = shown.prop().floats;
    const double size = std::min(shown.area.size().x / kWagonSheet.cell.x, shown.area.size().y / kWagonSheet.cell.y);
    const int frame = floats ? 1 + (shown.state().on ? canvas.frame(14, 2) : 0) : 0;
    const Sprite body{.sheet = kWagonSheet, .frame = frame, .mirrored = shown.facing == sim::Side::left, .size = size};
    if (floats) painter.sprite(body, {shown.area.foot()});
    const std::vector<const client::Character*> crew = crew_in(canvas.view, shown.id);
    for (std::size_t seat = 0; seat < crew.size(); ++seat) {
        const Vec2 rise{0, crew[seat]->effects.effort > 0 && !floats ? -14.0 : 0};
        draw_portrait(painter, canvas.looks(crew[seat]->id), seat_in(shown, seat, crew.size()) + rise, 0.66);
    }
    // The crew sit between an airship's balloon and its gondola.
    const Area hull = floats ? Area{{shown.area.min.x, shown.area.max.y - 33 * size}, shown.area.max} : shown.area;
    painter.within(hull, [&] { painter.sprite(body, {shown.area.foot()}); });
    if (floats) return;
    const int turn = static_cast<int>(std::abs(shown.area.min.x) / 10) % kWheelSheet.frames;
    for (const double side : {-38.0, 38.0})
        painter.sprite({.sheet = kWheelSheet, .frame = turn, .size = size},
                       {shown.area.foot() + Vec2{side, -19} * size});
}

void draw_steering(const PropCanvas& canvas, const ShownProp& shown) {
    Painter& painter = canvas.painter;
    const std::vector<const client::Character*> crew = crew_in(canvas.view, shown.id);
    if (!shown.state().on)
        return draw_need(canvas, shown, shown.area.middle() + Vec2{0, shown.prop().floats ? -26.0 : 0});
    const Vec2 row = badge_above(shown) - Vec2{0, shown.prop().floats ? 0 : 26.0};
    int heaves = 0;
    for (std::size_t seat = 0; seat < crew.size(); ++seat) {
        const sim::Keys held = crew[seat]->held;
        heaves += crew[seat]->effects.effort > 0 ? 1 : 0;
        const int up = !shown.prop().floats                    ? 0
                       : (held & (sim::kUp | sim::kJump)) != 0 ? 1
                       : (held & sim::kDown) != 0              ? -1
                                                               : 0;
        const Vec2 at{row.x + 27 * (static_cast<double>(seat) - (static_cast<double>(crew.size()) - 1) / 2), row.y};
        const sim::Effects& effects = crew[seat]->effects;
        if ((effects.borrowed | effects.lost) != 0) draw_keys_badge(canvas, effects, at - Vec2{0, 30}, 0.7);
        if (sim::direction(held) == 0 && up == 0) continue;
        painter.sprite({.sheet = sheet::kPointer, .tint = body_color(canvas.looks(crew[seat]->id)), .size = 1.25},
                       {.position = at, .rotation = std::atan2(-up, sim::direction(held))});
    }
    if (heaves == 0 || shown.prop().floats) return;
    const int needed = sim::props::wagon::heaves_needed(static_cast<int>(crew.size()));
    draw_tally(painter, {.sheet = sheet::kKeys, .frame = kJumpKeyFrame, .tint = kCoral, .size = 0.55},
               std::to_string(heaves) + "/" + std::to_string(needed), shown.area.middle());
}

std::vector<Cue> wagon_cues(const PropChange& change) {
    const sim::PropState& before = change.before.state;
    if (!change.now.prop->floats && change.now.state.vy > before.vy + sim::kJumpSpeed / 2 && change.now.state.vy > 0)
        return {{.sound = "heave"}};
    const bool is_back = change.now.state.x == 0 && std::abs(before.x) > sim::kBodySize;
    if (!is_back) return {};
    return {{.sound = "bang", .sparkles = 10, .area = to_area(change.before.box)}};
}

}  // namespace

const PropArt props::wagon{.middle = draw_wagon,
                           .front = draw_steering,
                           .changes_weight = true,
                           .counts_heads = true,
                           .animate = face_wagon,
                           .cues = wagon_cues};

}  // namespace piggyback::game
