// The rope, the beats that slide toward the drum, and how well each piglet heaved.
#include "prop_art/shapes.hpp"
#include "tug/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace tug_art {
namespace {

using namespace sim::modes::tug;

constexpr Sheet kDrumSheet{"versus/drum", {64, 58}, 1, {32, 29}};
constexpr int kHeaveShown = 32;

int steps_since_heave(const sim::World& world, const sim::Player& player) {
    return sim::versus::time_of(world) - heave_of(player).pulse * kPulse + kPulse / 2;
}

void lean_back(client::View& view) {
    for (client::Character& character : view.bodies) {
        const int forward = sim::versus::forward_of(character.team);
        character.facing_left = forward < 0;
        character.walking = std::abs(view.worlds->present.mode_state[kSpeed]) > sim::kPixel / 4;
    }
}

void draw_beats(const RoundCanvas& canvas) {
    constexpr int kPulsesAhead = 5;
    const Area& stage = canvas.stage;
    const double size = std::clamp(std::round(stage.size().y / 45) / 10, 1.0, 3.0);
    const Vec2 drum{stage.middle().x, stage.middle().y};
    const int pulse = static_cast<int>(canvas.steps / kPulse);
    canvas.painter.panel(Vec2{680, 26} * size, {kCream, 13 * size, 3}, {drum});
    const bool sounds = is_beat(canvas.world, pulse) && canvas.steps - pulse * kPulse < 9;
    canvas.painter.sprite({.sheet = kDrumSheet, .size = size * (sounds ? 1.35 : 1.1)}, {drum});
    for (int next = pulse + 1; next <= pulse + kPulsesAhead; ++next) {
        const double away = (next * kPulse - canvas.steps) * 1.6 * size;
        for (int team = 1; team <= 2 && is_beat(canvas.world, next); ++team)
            canvas.painter.sprite(team_badge(team, 0.75 * size),
                                  {drum - Vec2{sim::versus::forward_of(team) * away, 0}});
    }
}

void draw_rope(const RoundCanvas& canvas) {
    constexpr Color kTwist{196, 140, 92};
    constexpr std::array<const char*, 4> kWords{"tug.oops", "tug.weak", "tug.good", "tug.perfect"};
    const double middle = canvas.stage.middle().x + sim::to_pixels(canvas.world.mode_state[kOffset]);
    const Vec2 knot{middle, to_area(canvas.level.spawn).max.y - 12};
    std::vector<Vec2> points{knot};
    canvas.each_piglet([&](const sim::Player& /*player*/, Vec2 feet) { points.push_back(feet + Vec2{0, -12}); });
    std::ranges::sort(points, {}, &Vec2::x);
    for (const bool is_outline : {true, false}) {
        for (std::size_t at = 1; at < points.size(); ++at) {
            along_line(canvas.painter, points[at - 1], points[at], 0, 4.5, [&](Vec2 point, int index) {
                canvas.painter.sprite({.sheet = sheet::kDot,
                                       .tint = is_outline       ? kInk
                                               : index % 3 == 0 ? kTwist
                                                                : kStraw,
                                       .size = is_outline ? 1.2 : 0.75},
                                      {point});
            });
        }
    }
    canvas.painter.sprite({.sheet = sheet::kPointer, .tint = kPink, .transposed = true, .size = 1.8},
                          {knot + Vec2{0, 14}});
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        const int since = steps_since_heave(canvas.world, player);
        const int strength = heave_of(player).strength;
        if (player.mode_value == 0 || since < 0 || since > kPulse + kHeaveShown) return;
        canvas.painter.text(canvas.strings(kWords.at(strength)),
                            {20,
                             strength == 3   ? kGlow
                             : strength == 0 ? kCoral
                                             : kCream,
                             0.5, 56, 2},
                            {feet + Vec2{0, 22}});
    });
}

std::vector<Cue> cues(const RoundChange& change) {
    if (!change.has_passed(0, kPulse) || !is_beat(change.now, sim::versus::time_of(change.now) / kPulse)) return {};
    return {change.everywhere("drum")};
}

constexpr GameArt kArt{
    .icon = {.sheet = kDrumSheet, .size = 1.2},
    .back = draw_beats,
    .front = draw_rope,
    .pose = lean_back,
    .beat = cues,
    .point_sound = "timer-won",
    .only_key = "keys.heave",
};

}  // namespace
}  // namespace tug_art

const ModeView modes::tug = game_view<tug_art::kArt>();

}  // namespace piggyback::game
