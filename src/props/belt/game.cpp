// Arrows run along a belt. One that is wired to something shows how many must run on it.
#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kBeltSheet{"props/belt", {60, 60}, 1, {}, {10, 10}};
constexpr Sheet kChevronSheet{"props/chevron", {26, 28}, 1, {13, 14}};

/// ShownProp::pose is how far it has run.
void run_belt(ShownProp& shown, const PropTick& tick) {
    if (!tick.view.paused) shown.pose += sim::to_pixels(shown.state().progress) * sim::kStepsInSecond * tick.dt;
}

void draw_belt(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr double kPitch = 44;
    Painter& painter = canvas.painter;
    painter.sliced({kBeltSheet}, shown.area);
    const sim::Length speed = shown.state().progress;
    const Sprite arrow{.sheet = kChevronSheet,
                       .mirrored = speed != 0 ? speed < 0 : shown.prop().facing == sim::Side::left,
                       .size = std::min(1.0, shown.area.size().y / 40)};
    const Area inside = shown.area.grown(-4).within(painter.visible());
    painter.within(inside, [&] {
        const double first =
            inside.min.x - kPitch + std::fmod(std::fmod(shown.pose - inside.min.x, kPitch) + kPitch, kPitch);
        for (int at = 0; first + at * kPitch < inside.max.x + kPitch; ++at)
            painter.sprite(arrow, {{first + at * kPitch, shown.area.middle().y}}, speed != 0 ? 1 : 0.4);
    });
    if (shown.circuit < 0) return;
    draw_badge(painter, shown.circuit, shown.state().on, badge_in_floor(shown));
    draw_need(canvas, shown, badge_in_floor(shown) + Vec2{46, 0});
}

std::vector<Cue> belt_cues(const PropChange& change) {
    if (change.came_on() && change.now.prop->need > 1) return {{.sound = "switch-on"}};
    return {};
}

}  // namespace

const PropArt props::belt{.middle = draw_belt,
                          .animate = run_belt,
                          .cues = belt_cues,
                          .badge_position = badge_in_floor,
                          .wiring = WiringStyle::below_own_badge};

}  // namespace piggyback::game
