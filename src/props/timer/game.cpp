// A timer is a clock, with a count of its coins below.
#include <fmt/core.h>

#include "prop_art/prop_art.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kClockSheet{"props/clock", {72, 72}, 1, {36, 39}};

void draw_timer(const PropCanvas& canvas, const ShownProp& shown) {
    Painter& painter = canvas.painter;
    const sim::PropState& state = shown.state();
    const int left = state.countdown > 0 ? state.countdown : shown.prop().duration;
    const bool urgent = state.countdown > 0 && left < 3 * sim::kStepsInSecond;
    const Vec2 middle = shown.area.middle() + Vec2{urgent ? 1.5 * canvas.sway(9) : 0, 0};
    draw_badge(painter, shown.circuit, state.on, badge_position(shown));
    // With no time at all it asks for its signals at once, and only their count matters.
    if (shown.prop().duration == 0 && !state.on)
        return draw_piglet_count(painter, shown.prop().signals - state.count, shown.area.middle());
    painter.sprite({kClockSheet}, {middle});
    draw_dial(painter, middle, 21.5, 1.0 * left / std::max(shown.prop().duration, 1));
    if (state.on) {
        painter.sprite({sheet::kTick}, {middle});
        return;
    }
    painter.text(std::to_string((left + sim::kStepsInSecond - 1) / sim::kStepsInSecond), {.size = 22, .max_width = 30},
                 {middle});
    draw_tally(painter, {.sheet = sheet::kCoin, .size = 0.6}, fmt::format("{}/{}", state.count, shown.prop().signals),
               shown.area.middle() + Vec2{0, 44});
}

Vec2 timer_badge(const ShownProp& shown) {
    return shown.area.middle() + Vec2{0, -44};
}

std::vector<Cue> timer_cues(const PropChange& change) {
    if (change.came_on()) return {{.sound = "timer-won", .sparkles = 8, .heard_everywhere = true}};
    const int left = change.before.state.countdown;
    if (left > 0 && left <= kLongestFrameSteps && change.now.state.countdown == 0 && !change.now.state.on) {
        return {{.sound = "timer-failed", .heard_everywhere = true}};
    }
    return {};
}

}  // namespace

const PropArt props::timer{
    .back = draw_timer, .cues = timer_cues, .badge_position = timer_badge, .wiring = WiringStyle::cables_only};

}  // namespace piggyback::game
