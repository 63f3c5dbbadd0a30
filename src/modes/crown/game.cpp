// The crown, with rays around whoever wears it.
#include <numbers>
#include "crown/state.hpp"

#include "versus/game_art.hpp"

namespace piggyback::game {
namespace crown_art {
namespace {

using namespace sim::modes::crown;

void draw_rays(const RoundCanvas& canvas) {
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        if (&player != wearer_of(canvas.world)) return;
        for (int ray = 0; ray < 10; ++ray) {
            const Vec2 out = Vec2{0, -62}.rotated(1.5 * canvas.time + ray * std::numbers::pi / 5);
            canvas.painter.sprite({.sheet = sheet::kSparkle, .tint = kGlow, .size = ray % 2 == 0 ? 0.9 : 0.55},
                                  {feet + Vec2{0, -36} + out});
        }
    });
}

void draw_crown(const RoundCanvas& canvas) {
    const sim::Player* wearer = wearer_of(canvas.world);
    if (wearer == nullptr) {
        const Vec2 foot = to_area(spot_of(canvas.world, canvas.level)).foot();
        canvas.painter.sprite({.sheet = sheet::kCrown, .size = 1.15},
                              {foot + Vec2{0, 4 * std::sin(3 * canvas.time) - 6}});
    }
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        if (&player != wearer) return;
        canvas.painter.sprite({.sheet = sheet::kCrown, .size = 1.15}, {feet + Vec2{0, -44}});
        if (canvas.world.mode_state[kWornFor] < kGrace)
            canvas.painter.sprite({.sheet = sheet::kBubble, .size = 1.35}, {feet + Vec2{0, -42}});
    });
}

std::vector<Cue> cues(const RoundChange& change) {
    const sim::Player* wearer = wearer_of(change.now);
    if (wearer == nullptr || wearer->id == change.before.mode_state[kWearer]) return {};
    return {{.sound = "key", .sparkles = 10, .area = to_area(wearer->box())}};
}

constexpr GameArt kArt{
    .icon = {.sheet = sheet::kCrown, .size = 1.35},
    .back = draw_rays,
    .front = draw_crown,
    .headroom = [](const sim::World& world,
                   const sim::Player& player) { return &player == wearer_of(world) ? 36.0 : 0.0; },
    .cues = cues,
    .point_sound = "tick",
};

}  // namespace
}  // namespace crown_art

const ModeView modes::crown = game_view<crown_art::kArt>();

}  // namespace piggyback::game
