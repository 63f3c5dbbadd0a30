// The apples in the air.
#include "apples/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace apples_art {
namespace {

using namespace sim::modes::apples;

constexpr Sheet kApplesSheet{"versus/apples", {48, 48}, 3, {24, 26}};

void draw_apples(const RoundCanvas& canvas) {
    const double behind = (sim::versus::time_of(canvas.world) - canvas.steps) * sim::to_pixels(kFallSpeed);
    for (const Apple& apple : apples_of(canvas.world, canvas.level)) {
        const Sprite sprite{.sheet = kApplesSheet,
                            .frame = static_cast<int>(apple.sort),
                            .size = apple.sort == Apple::Sort::golden ? 1.3 : 1.05};
        canvas.painter.sprite(sprite, {to_area(apple.box).middle() - Vec2{0, behind}});
    }
}

constexpr GameArt kArt{.icon = {.sheet = kApplesSheet, .size = 1.6}, .back = draw_apples};

}  // namespace
}  // namespace apples_art

const ModeView modes::apples = game_view<apples_art::kArt>();

}  // namespace piggyback::game
