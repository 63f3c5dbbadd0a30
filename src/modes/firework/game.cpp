// A rocket on each holder, with how much of its fuse is left.
#include "firework/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace firework_art {
namespace {

using namespace sim::modes::firework;

constexpr Sheet kRocketSheet{"versus/rocket", {48, 72}, 2, {24, 70}};
constexpr Sheet kBangSheet{"versus/bang", {160, 160}, 1, {80, 80}};
constexpr int kLastSteps = 200;

void draw_rockets(const RoundCanvas& canvas) {
    const int fuse = canvas.world.mode_state[kFuse];
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        if (!holds_firework(player)) return;
        const double shake = fuse < kLastSteps ? 3 * std::sin(70 * canvas.time) : 0;
        canvas.painter.sprite({.sheet = kRocketSheet, .frame = static_cast<int>(canvas.time * 14) % 2, .size = 1.15},
                              {feet + Vec2{shake, -40}});
        canvas.meter(feet + Vec2{0, 14}, 60, 1.0 * fuse / std::max(canvas.world.mode_state[kFuseLength], 1), kPink);
    });
}

std::vector<Cue> cues(const RoundChange& change) {
    std::vector<Cue> found;
    const int fuse = change.now.mode_state[kFuse];
    if (fuse > 0 && change.has_passed(0, fuse < kLastSteps ? 15 : 50)) found.push_back(change.everywhere("tick"));
    change.each_player([&](const sim::Player& before, const sim::Player& now) {
        const Area body = to_area(now.box());
        if (holds_firework(now) && !holds_firework(before))
            found.push_back({.sound = "fizz", .sparkles = 6, .area = body});
        if (holds_firework(before) && now.presence == sim::Presence::out)
            found.push_back(
                {.sound = "bang", .sparkles = 16, .area = body, .flash = Sprite{.sheet = kBangSheet, .size = 1.3}});
    });
    return found;
}

constexpr GameArt kArt{
    .icon = {kRocketSheet},
    .front = draw_rockets,
    .headroom = [](const sim::World& /*world*/,
                   const sim::Player& player) { return holds_firework(player) ? 66.0 : 0.0; },
    .cues = cues,
};

}  // namespace
}  // namespace firework_art

const ModeView modes::firework = game_view<firework_art::kArt>();

}  // namespace piggyback::game
