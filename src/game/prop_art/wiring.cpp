#include "prop_art/wiring.hpp"

#include <fmt/core.h>

#include <map>
#include <numbers>
#include <set>

#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "world/coordinates.hpp"

#include "draw/portrait.hpp"

namespace piggyback::game {
namespace {

constexpr std::array<Color, 8> kCircuitColors{{{255, 150, 190},
                                               {120, 226, 214},
                                               {206, 180, 255},
                                               {200, 232, 130},
                                               {255, 186, 150},
                                               {170, 204, 250},
                                               {226, 200, 160},
                                               {240, 170, 240}}};
constexpr int kGlowFrame = kCircuitColors.size();
constexpr double kBadgeSpacing = 25;

}  // namespace

std::vector<int> find_circuits(const sim::Level& level) {
    std::vector<std::set<std::size_t>> worked(level.props(0).size());
    // Some switches are there only for some sizes of party.
    for (const std::vector<sim::Prop>& props : level.layouts) {
        for (std::size_t index = 0; index < props.size(); ++index) {
            for (const int source : props[index].sources) {
                if (art_of(props[source].kind).wiring != WiringStyle::none) worked[source].insert(index);
            }
        }
    }
    std::map<std::set<std::size_t>, int> known;
    std::vector<int> circuits;
    circuits.reserve(worked.size());
    for (const auto& targets : worked) {
        const auto next = static_cast<int>(known.size() % kCircuitColors.size());
        circuits.push_back(targets.empty() ? -1 : known.try_emplace(targets, next).first->second);
    }
    return circuits;
}

Color circuit_color(int circuit) {
    return circuit < 0 ? kCoral : kCircuitColors.at(circuit);
}

void draw_badge(Painter& painter, int circuit, bool lit, Vec2 at) {
    if (circuit < 0) return;
    if (lit) painter.sprite({sheet::kBadge, kGlowFrame, false, circuit_color(circuit)}, {at});
    painter.sprite({sheet::kBadge, circuit, false, circuit_color(circuit)}, {at});
}

void draw_tally(Painter& painter, const Sprite& icon, const std::string& count, Vec2 at) {
    const double width = 32 + 11.0 * static_cast<double>(count.size());
    painter.panel({width, 26}, {kCream, 13, 2}, {at});
    painter.sprite(icon, {at + Vec2{14.5 - width / 2, 0}});
    painter.text(count, {.size = 20}, {at + Vec2{10, -0.5}});
}

void draw_piglet_count(Painter& painter, int count, Vec2 at) {
    constexpr Color kPiglet{246, 207, 196};
    draw_tally(painter, {.sheet = sheet::kFace, .tint = kPiglet, .size = 0.62}, std::to_string(count), at);
}

void draw_weight_count(const PropCanvas& canvas, int weight, Vec2 at) {
    const auto changes_weight = [](const ShownProp& shown) { return art_of(shown.prop().kind).changes_weight; };
    if (std::ranges::none_of(canvas.props, changes_weight)) return draw_piglet_count(canvas.painter, weight, at);
    draw_tally(canvas.painter, {.sheet = sheet::kWeight, .size = 0.48}, std::to_string(weight), at);
}

void draw_need(const PropCanvas& canvas, const ShownProp& shown, Vec2 at) {
    Painter& painter = canvas.painter;
    const sim::PlayerId owner = shown.piece->owner;
    const int lacking = shown.prop().need - shown.state().count;
    if (owner != 0) {
        draw_look_badge(painter, canvas.looks(owner), at, 1.1);
    } else if (lacking > 0) {
        art_of(shown.prop().kind).counts_heads ? draw_piglet_count(painter, lacking, at)
                                               : draw_weight_count(canvas, lacking, at);
    } else {
        painter.sprite({sheet::kTick}, {at});
    }
}

void draw_dial(Painter& painter, Vec2 middle, double radius, double share) {
    constexpr int kDots = 16;
    for (int dot = 0; dot < kDots; ++dot) {
        const Sprite sprite{.sheet = sheet::kDot, .tint = dot < share * kDots ? kGlow : kInk, .size = 0.6};
        painter.sprite(sprite, {middle + Vec2{0, -radius}.rotated(2 * std::numbers::pi * dot / kDots)});
    }
}

Vec2 badge_position(const ShownProp& shown) {
    const auto place = art_of(shown.prop().kind).badge_position;
    return place != nullptr ? place(shown) : shown.area.middle();
}

Vec2 badge_in_floor(const ShownProp& shown) {
    return shown.area.foot() + Vec2{0, 20};
}

Vec2 badge_above(const ShownProp& shown) {
    return {shown.area.middle().x, shown.area.min.y - 18};
}

Vec2 badge_behind(const ShownProp& shown) {
    const sim::Side side = shown.prop().facing;
    return shown.area.middle() - toward(side) * (depth_of(shown.area, side) / 2 + 15);
}

void draw_cables(const PropCanvas& canvas, const ShownProp& shown) {
    if (art_of(shown.prop().kind).wiring == WiringStyle::none) return;
    for (const int index : shown.prop().sources) {
        const ShownProp& source = canvas.props[index];
        if (source.circuit < 0 || !source.prop().present) continue;
        const Vec2 from = badge_position(source);
        const Vec2 to = badge_position(shown);
        const bool live = source.state().on;
        const int pulse = canvas.frame(12, 4);
        const double sag = std::min(std::abs(to.x - from.x) / 12, 40.0);
        along_line(canvas.painter, from, to, sag, 15, [&](Vec2 point, int dot) {
            const double size = !live ? 0.7 : dot % 4 == pulse ? 1.15 : 0.85;
            canvas.painter.sprite({.sheet = sheet::kBead, .tint = circuit_color(source.circuit), .size = size}, {point},
                                  live ? 1 : 0.7);
        });
    }
}

void draw_wiring(const PropCanvas& canvas, const ShownProp& shown) {
    const sim::Prop& prop = shown.prop();
    const WiringStyle style = art_of(prop.kind).wiring;
    if (prop.sources.empty() || style == WiringStyle::none || style == WiringStyle::cables_only) return;
    if (style == WiringStyle::until_active && shown.piece->active) return;
    std::map<int, bool> lit;
    int signals = 0;
    for (const int index : prop.sources) {
        const ShownProp& source = canvas.props[index];
        if (!source.prop().present) continue;
        lit[source.circuit] |= source.state().on;
        signals += source.state().on ? 1 : 0;
    }
    const bool has_coins = lit.erase(-1) > 0;
    const bool is_upright =
        style == WiringStyle::along_length && to_area(prop.box).size().y > to_area(prop.box).size().x;
    const Vec2 pitch = is_upright ? Vec2{0, kBadgeSpacing} : Vec2{kBadgeSpacing, 0};
    Vec2 at =
        style == WiringStyle::below_own_badge ? badge_position(shown) + Vec2{0, kBadgeSpacing} : badge_position(shown);
    at = at - pitch * ((static_cast<double>(lit.size()) - 1) / 2);
    for (const auto& [circuit, on] : lit) {
        draw_badge(canvas.painter, circuit, on, at);
        at = at + pitch;
    }
    if (signals >= prop.signals || (prop.signals == 1 && !has_coins)) return;
    const int circuit = lit.empty() ? 0 : lit.begin()->first;
    const Sprite icon = has_coins ? Sprite{.sheet = sheet::kCoin, .size = 0.6}
                                  : Sprite{sheet::kBadge, circuit, false, circuit_color(circuit), false, 0.8};
    // With one kind of source, the count takes the place of its badge.
    draw_tally(
        canvas.painter, icon, fmt::format("{}/{}", signals, prop.signals),
        lit.size() <= 1 && (lit.empty() || !has_coins) ? badge_position(shown) : at + pitch * (is_upright ? 0.1 : 0.9));
}

}  // namespace piggyback::game
