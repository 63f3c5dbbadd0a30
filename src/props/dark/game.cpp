// Darkness, with a round hole for each light. Only eyes show in it.
#include <algorithm>
#include <cmath>

#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kEyesSheet{"props/eyes", {40, 22}, 2, {20, 11}};
constexpr Color kDarkness{22, 16, 40, 212};
constexpr Color kTwilight{22, 16, 40, 100};
/// The edge of a light is shaded over this distance, inside its range.
constexpr double kTwilightWidth = 22;
constexpr double kDarkStrip = 2;

struct Glow {
    Vec2 middle;
    double radius = 0;
};

std::vector<Glow> glows_in(const PropCanvas& canvas) {
    std::vector<Glow> glows;
    for (const ShownProp& shown : canvas.props) {
        const sim::Prop& prop = shown.prop();
        if (!prop.present || (prop.kind != sim::Kind::lantern && prop.kind != sim::Kind::lamp)) continue;
        const client::Character* holder = find_character(canvas.view, shown.state().carrier);
        if (holder != nullptr ? holder->presence == sim::Presence::out : !shown.piece->active) continue;
        glows.push_back(
            {holder != nullptr ? area_of(*holder).middle() : shown.area.middle(), sim::to_pixels(prop.range)});
    }
    return glows;
}

/// The stretches of a row that are outside every glow, once those are made smaller by `inset`.
std::vector<std::pair<double, double>> unlit_spans(const std::vector<Glow>& glows, const Area& area, double y,
                                                   double inset) {
    std::vector<std::pair<double, double>> lit;
    for (const Glow& glow : glows) {
        const double square = std::pow(std::max(glow.radius - inset, 0.0), 2) - std::pow(y - glow.middle.y, 2);
        if (square > 0) lit.emplace_back(glow.middle.x - std::sqrt(square), glow.middle.x + std::sqrt(square));
    }
    std::ranges::sort(lit);
    lit.emplace_back(area.max.x, area.max.x);
    std::vector<std::pair<double, double>> unlit;
    double x = area.min.x;
    for (const auto& [from, to] : lit) {
        if (std::min(from, area.max.x) > x) unlit.emplace_back(x, std::min(from, area.max.x));
        x = std::max(x, to);
    }
    return unlit;
}

/// Row by row, so that no pixel is blended twice.
void draw_dark(const PropCanvas& canvas, const ShownProp& shown) {
    const Area area = shown.area.within(canvas.painter.visible());
    if (!shown.piece->active || area.size().x <= 0) return;
    const std::vector<Glow> glows = glows_in(canvas);
    for (int row = 0; area.min.y + row * kDarkStrip < area.max.y; ++row) {
        const double top = area.min.y + row * kDarkStrip;
        const double bottom = std::min(top + kDarkStrip, area.max.y);
        const auto fill = [&](double from, double to, Color color) {
            if (to > from) canvas.painter.fill({{from, top}, {to, bottom}}, color);
        };
        const auto black = unlit_spans(glows, area, top, 0);
        for (auto [x, end] : unlit_spans(glows, area, top, kTwilightWidth)) {
            for (const auto& [from, to] : black) {
                if (from < x || to > end) continue;
                fill(x, from, kTwilight);
                fill(from, to, kDarkness);
                x = to;
            }
            fill(x, end, kTwilight);
        }
    }
}

void draw_eyes(const PropCanvas& canvas, const ShownProp& shown) {
    if (!shown.piece->active) return;
    const std::vector<Glow> glows = glows_in(canvas);
    for (const client::Character& character : canvas.view.bodies) {
        const Vec2 middle = area_of(character).middle();
        const auto shows = [&](const Glow& glow) {
            return std::hypot(glow.middle.x - middle.x, glow.middle.y - middle.y) < glow.radius;
        };
        if (character.presence != sim::Presence::here || !shown.area.overlaps({middle, middle}) ||
            std::ranges::any_of(glows, shows))
            continue;
        canvas.painter.sprite({.sheet = kEyesSheet, .mirrored = character.facing_left, .size = 0.75},
                              {middle + Vec2{character.facing_left ? -8.0 : 8.0, -11}});
        if (character.effects.fright == 0 || shown.prop().duration == 0) continue;
        // They close in as its time runs out.
        const double near = std::min(1.0, 1.0 * character.effects.fright / shown.prop().duration);
        for (const double angle : {-1.3, -0.45, 0.45, 1.3})
            canvas.painter.sprite({kEyesSheet, 1}, {middle + Vec2{0, 90 * near - 135}.rotated(angle)}, 0.3 + 2 * near);
    }
}

std::vector<Cue> dark_cues(const PropChange& change) {
    return change.when([](const client::Character& character) { return character.effects.fright > 25; },
                       {.sound = "gloom"});
}

}  // namespace

const PropArt props::dark{.front = draw_dark,
                          .glow = draw_eyes,
                          .obscures = true,
                          .cues = dark_cues,
                          .wiring = WiringStyle::none,
                          .thumbnail_weight = 0};

}  // namespace piggyback::game
