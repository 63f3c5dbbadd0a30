// The ball spins as it flies, and glows as it gets fast.
#include "prop_art/prop_art.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kBallSheet{"props/ball", {64, 64}, 1, {32, 32}};

void draw_ball(const PropCanvas& canvas, const ShownProp& shown) {
    constexpr int kHotHeaders = 4;
    const Vec2 speed{sim::to_pixels(shown.state().progress), -sim::to_pixels(shown.state().vy)};
    for (int puff = shown.state().count >= kHotHeaders ? 3 : 0; puff > 0; --puff)
        canvas.painter.sprite({.sheet = sheet::kSparkle, .tint = kCoral, .size = 1.2 - 0.25 * puff},
                              {shown.area.middle() - speed * (3.0 * puff)});
    const double bob = shown.state().countdown > 0 ? 4 * canvas.sway(1.5) : 0;
    canvas.painter.sprite({.sheet = kBallSheet, .size = std::clamp(shown.area.size().x / 60, 0.3, 4.0)},
                          {shown.area.middle() + Vec2{0, bob}, {1, 1}, shown.area.min.x / 90});
}

std::vector<Cue> ball_cues(const PropChange& change) {
    if (change.now.state.count > change.before.state.count) return {{.sound = "bounce", .sparkles = 3}};
    return {};
}

}  // namespace

const PropArt props::ball{.front = draw_ball, .cues = ball_cues};

}  // namespace piggyback::game
