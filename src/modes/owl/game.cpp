// The owl, the dens, and an arrow for each piglet's way.
#include "owl/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace owl_art {
namespace {

using namespace sim::modes::owl;

constexpr Sheet kWatcherSheet{"props/owl", {120, 158}, 3, {60, 0}};
constexpr Sheet kGazeSheet{"props/glare", {200, 200}, 2};
constexpr Sheet kDenSheet{"versus/den", {44, 96}, 1, {22, 94}};

void draw_owl(const RoundCanvas& canvas) {
    const int mood = std::clamp<int>(canvas.world.mode_state[kMood], kAsleep, kWatching);
    const Vec2 den{sim::to_pixels(kDen), 0};
    const Area field{canvas.stage.min + den, canvas.stage.max - den};
    if (mood != kAsleep) canvas.painter.sliced({kGazeSheet, mood - 1}, field);
    const std::vector<sim::versus::Footing> footings = sim::versus::footings_of(canvas.world, canvas.level);
    for (const double x : {field.min.x, field.max.x}) {
        const auto is_there = [x](const sim::versus::Footing& footing) {
            return sim::to_pixels(footing.left) <= x && x <= sim::to_pixels(footing.right);
        };
        const auto ground = std::ranges::find_if(footings, is_there);
        if (ground != footings.end()) canvas.painter.sprite({kDenSheet}, {to_scene(x, sim::to_pixels(ground->top))});
    }
    const double size = std::clamp(std::round(field.size().y / 46) / 10, 1.0, 3.0);
    // In the warm-up the card would hide it.
    const double depth = sim::versus::phase_of(canvas.world) == sim::versus::Phase::warm_up ? 0.4 : 0.125;
    const Vec2 top{field.middle().x, field.min.y + field.size().y * depth + 4 * std::sin(2 * canvas.time)};
    canvas.painter.sprite({.sheet = kWatcherSheet, .frame = mood, .size = size}, {top});
}

void draw_headings(const RoundCanvas& canvas) {
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        const int way = heading_of(player);
        canvas.painter.sprite({.sheet = sheet::kPointer, .mirrored = way < 0, .tint = kMint, .size = 0.9},
                              {feet + Vec2{34.0 * way, -44}});
    });
}

std::vector<Cue> cues(const RoundChange& change) {
    const int mood = change.now.mode_state[kMood];
    if (mood == change.before.mode_state[kMood] || mood == kAsleep) return {};
    return {change.everywhere(mood == kWaking ? "amber" : "red")};
}

constexpr GameArt kArt{
    .icon = {.sheet = kWatcherSheet, .frame = kWatching, .size = 0.52},
    .back = draw_owl,
    .front = draw_headings,
    .beat = cues,
    .point_sound = "checkpoint",
};

}  // namespace
}  // namespace owl_art

const ModeView modes::owl = game_view<owl_art::kArt>();

}  // namespace piggyback::game
