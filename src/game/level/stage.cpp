#include "level/stage.hpp"

#include <numbers>

namespace piggyback::game {
namespace {

constexpr int kStepsOfWarning = 80;

}  // namespace

double Stage::sway(double rate) const {
    return std::sin(2 * std::numbers::pi * rate * time);
}

Vec2 toward(sim::Side side) {
    constexpr std::array<Vec2, 4> kWays{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return kWays.at(static_cast<std::size_t>(side));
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

const client::Body* find_body(const client::View& view, sim::BodyId id) {
    const auto found = std::ranges::find(view.bodies, id, &client::Body::id);
    return found != view.bodies.end() ? &*found : nullptr;
}

bool is_about_to_start(const client::Piece& piece) {
    return !piece.active && piece.steps_to_turn > 0 && piece.steps_to_turn <= kStepsOfWarning;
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

}  // namespace piggyback::game
