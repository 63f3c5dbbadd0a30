// What each team's tower is worth, and the time until the whistle.
#include "tower/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace tower_art {
namespace {

using namespace sim::modes::tower;

/// Not where it would hide a rider.
bool shows_height(const sim::World& world, const sim::Player& player) {
    return &player == top_of(world, player.team) &&
           std::ranges::count(world.players, player.id, &sim::Player::carrier) == 0;
}

void draw_heights(const RoundCanvas& canvas) {
    canvas.each_piglet([&](const sim::Player& player, Vec2 feet) {
        if (!shows_height(canvas.world, player)) return;
        const Vec2 at = feet + Vec2{0, -102};
        canvas.painter.panel({84, 44}, {team_color(player.team), 16, 3}, {at});
        canvas.painter.sprite(team_badge(player.team, 0.7), {at - Vec2{20, 0}});
        canvas.painter.text(std::to_string(points_for(canvas.world, player.team)), {.size = 34}, {at + Vec2{19, 0}});
    });
}

void draw_whistle(const RoundCanvas& canvas) {
    const Area& stage = canvas.stage;
    const Vec2 middle{stage.middle().x, stage.min.y + stage.size().y * 0.19};
    const double left = kWhistleAt - std::fmod(canvas.steps, kTurn);
    const std::string words =
        left > 0 ? canvas.strings("tower.whistle", static_cast<int>(std::ceil(left / sim::kStepsInSecond)))
                 : canvas.strings("tower.freeze");
    canvas.painter.text(words, {.size = std::round(stage.size().y / 15), .color = kCream, .outline = 4}, {middle});
}

std::vector<Cue> cues(const RoundChange& change) {
    if (change.has_passed(kWhistleAt - 100, kTurn) || change.has_passed(kWhistleAt - 200, kTurn))
        return {change.everywhere("count")};
    return {};
}

constexpr GameArt kArt{
    .icon = {.sheet = {"versus/blocks", {64, 64}, 1, {32, 32}}, .size = 1.2},
    .back = draw_whistle,
    .front = draw_heights,
    .headroom = [](const sim::World& world,
                   const sim::Player& player) { return shows_height(world, player) ? 68.0 : 0.0; },
    .cues = cues,
    .point_sound = "whistle",
};

}  // namespace
}  // namespace tower_art

const ModeView modes::tower = game_view<tower_art::kArt>();

}  // namespace piggyback::game
