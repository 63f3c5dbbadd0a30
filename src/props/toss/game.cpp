// Bunting marks a zone for throwing, and pies one in which a throw must be caught. Dots show where a throw would go.
#include "piggyback/sim/detail/flight.hpp"
#include "piggyback/sim/detail/prop_type.hpp"
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kBuntingSheet{"props/bunting", {24, 26}, 3, {12, 2}};
constexpr Sheet kPieSheet{"props/pie", {50, 29}, 1, {25, 28}};
constexpr Sheet kTargetSheet{"props/target", {44, 44}, 1, {22, 22}};

void draw_bunting(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kSwag = 260;
    const Area& area = shown.area;
    const int swags = std::max(1, static_cast<int>(area.size().x / kSwag));
    const double width = area.size().x / swags;
    for (int swag = 0; swag < swags; ++swag) {
        const Vec2 from = area.min + Vec2{swag * width, 0};
        along_line(canvas.painter, from, from + Vec2{width, 0}, 22, 24, [&](Vec2 point, int index) {
            if (!is_in_ground(canvas, point + Vec2{0, 12}))
                canvas.painter.sprite({kBuntingSheet, index % kBuntingSheet.frames}, {point},
                                      shown.piece->active ? 1 : 0.3);
        });
    }
    if (!shown.prop().is_strict) return;
    const Vec2 inset{kPieSheet.cell.x / 2, 0};
    along_line(canvas.painter, Vec2{area.min.x, area.max.y} + inset, area.max - inset, 0, 54,
               [&](Vec2 point, int /*index*/) {
                   if (!is_in_ground(canvas, point - Vec2{0, 2}) && is_in_ground(canvas, point + Vec2{0, 2}))
                       canvas.painter.sprite({kPieSheet}, {point});
               });
}

/// From the middle of what is thrown, as far as the ground.
void draw_throw_arc(const PropCanvas& canvas, const sim::Prop& zone, const client::Character& thrower) {
    constexpr int kStepsBetweenDots = 6;
    constexpr int kLongestArc = 300;
    const double dx = sim::to_pixels(thrower.facing_left ? -zone.lob : zone.lob);
    const double gravity = thrower.effects.flipped ? 1 : -1;
    sim::Length vy = zone.speed;
    Vec2 point = area_of(thrower).middle() + Vec2{0, gravity * (thrower.side() + sim::kBodyPixels) / 2};
    const Color color = body_color(canvas.looks(thrower.id));
    for (int step = 1; step < kLongestArc; ++step) {
        point = point + Vec2{dx, gravity * sim::to_pixels(vy)};
        vy = std::max(vy - sim::kGravity, sim::kFastestFall);
        if (is_in_ground(canvas, point + Vec2{0, vy < 0 ? sim::kBodyPixels / 2.0 : 0})) break;
        if (step % kStepsBetweenDots != 0) continue;
        canvas.painter.sprite({.sheet = sheet::kBead, .tint = color}, {point});
    }
    canvas.painter.sprite({.sheet = kTargetSheet, .size = 0.8}, {point}, 0.9);
}

/// Back along the way that it has flown, to where it had the speed of a throw.
void draw_trail(const PropCanvas& canvas, const sim::Prop& zone, Vec2 point, std::pair<sim::Length, sim::Length> speed,
                Color color) {
    constexpr int kLongestTrail = 110;
    auto [dx, vy] = speed;
    for (int step = 1; step < kLongestTrail && vy < (dx == 0 ? sim::upward_throw(zone) : zone.speed); ++step) {
        vy += sim::kGravity;
        point = point - to_scene(sim::to_pixels(dx), sim::to_pixels(vy));
        if (is_in_ground(canvas, point)) return;
        if (step % 5 == 0)
            canvas.painter.sprite({.sheet = sheet::kBead,
                                   .tint = color,
                                   .size = step < 35   ? 1.5
                                           : step < 70 ? 1.2
                                                       : 0.9},
                                  {point});
    }
}

void draw_throws(const PropCanvas& canvas, const ShownProp& shown) {
    const auto carries = [&](const client::Character& character) {
        const auto is_crate = [&](const client::Piece& piece) {
            return piece.state.carrier == character.id && sim::traits_of(*piece.prop).falls;
        };
        return std::ranges::count(canvas.view.bodies, character.id, &client::Character::carrier) > 0 ||
               std::ranges::any_of(canvas.view.pieces, is_crate);
    };
    for (const client::Character& character : canvas.view.bodies) {
        const Vec2 middle = area_of(character).middle();
        if (!shown.piece->active || character.presence != sim::Presence::here || !shown.area.overlaps({middle, middle}))
            continue;
        // A tower shows one arc.
        const bool is_base = find_character(canvas.view, character.carrier) == nullptr;
        if (is_base && !character.effects.thrown && carries(character)) draw_throw_arc(canvas, shown.prop(), character);
    }
    for (const client::Character& character : canvas.view.bodies) {
        if (!character.effects.thrown || character.effects.flipped) continue;
        draw_trail(canvas, shown.prop(), area_of(character).middle(), {character.effects.glide, character.vy},
                   body_color(canvas.looks(character.id)));
    }
    for (const ShownProp& crate : canvas.props) {
        const sim::PropState& state = crate.state();
        if (crate.prop().kind == sim::Kind::crate && state.progress != 0 && state.vy != 0)
            draw_trail(canvas, shown.prop(), crate.area.middle(), {state.progress, state.vy}, kStraw);
    }
}

std::vector<Cue> toss_cues(const PropChange& change) {
    std::vector<Cue> cues =
        change.when([](const client::Character& character) { return character.effects.thrown; }, {.sound = "toss"});
    for (const client::Character& was : change.view_before.bodies) {
        const client::Character* now = find_character(change.view, was.id);
        if (!was.effects.thrown || now == nullptr || now->effects.thrown ||
            !area_of(*now).overlaps(to_area(change.now.box)))
            continue;
        const auto is_under = [&](const client::Character& other) {
            return other.id != now->id && area_of(other).overlaps(area_of(*now).moved({0, 8}));
        };
        if (std::ranges::any_of(change.view.bodies, is_under)) {
            cues.push_back({.sound = "catch", .sparkles = 5, .area = area_of(*now)});
        } else if (change.now.prop->is_strict) {
            cues.push_back({.sound = "splat", .area = area_of(*now), .flash = Sprite{.sheet = kPieSheet, .size = 2.4}});
        }
    }
    return cues;
}

}  // namespace

const PropArt props::toss{.back = draw_bunting, .middle = draw_throws, .cues = toss_cues};

}  // namespace piggyback::game
