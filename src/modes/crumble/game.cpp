// The edges that close in are marked. The slabs draw themselves.
#include "crumble/state.hpp"
#include "prop_art/shapes.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace crumble_art {
namespace {

using namespace sim::modes::crumble;

void draw_edges(const RoundCanvas& canvas) {
    const double reach = sim::to_pixels(safe_reach(canvas.world, sim::versus::stage_of(canvas.world, canvas.level)));
    if (reach > canvas.stage.size().x / 2 - 1) return;
    for (const double side : {-1.0, 1.0}) {
        const double x = canvas.stage.middle().x + side * reach;
        along_line(canvas.painter, {x, canvas.stage.min.y}, {x, canvas.stage.max.y}, 0, 46,
                   [&](Vec2 point, int /*index*/) {
                       canvas.painter.sprite(
                           {.sheet = sheet::kPointer, .mirrored = side > 0, .tint = kCoral, .size = 1.2}, {point});
                   });
    }
}

constexpr GameArt kArt{.icon = {.sheet = {"props/slab", {60, 60}, 2, {30, 30}}, .frame = 1, .size = 1.1},
                       .back = draw_edges};

}  // namespace
}  // namespace crumble_art

const ModeView modes::crumble = game_view<crumble_art::kArt>();

}  // namespace piggyback::game
