// A checkpoint is a flag, raised by the first to reach it.
#include "prop_art/prop_art.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kFlagSheet{"props/flag", {66, 94}, 4, {14, 91}};

void draw_checkpoint(const PropCanvas& canvas, const ShownProp& shown) {
    const bool raised = shown.pose > 0;
    canvas.painter.sprite({kFlagSheet, raised ? 1 + std::abs(canvas.frame(7, 4) - 2) : 0}, {shown.area.foot()});
}

bool is_anyones_checkpoint(const client::View& view, sim::BodyId id) {
    return std::ranges::count(view.bodies, id, &client::Character::checkpoint) > 0;
}

/// The flag stays up when the party goes on to the next. Only a rewind or a restart lowers it.
void animate_checkpoint(ShownProp& shown, const PropTick& tick) {
    const bool is_held = is_anyones_checkpoint(tick.view, shown.id);
    if (is_held || tick.went_back) shown.pose = is_held ? 1 : 0;
}

std::vector<Cue> checkpoint_cues(const PropChange& change) {
    if (!is_anyones_checkpoint(change.view, change.id) || is_anyones_checkpoint(change.view_before, change.id))
        return {};
    const Area cloth = Area::around(to_area(change.now.box).foot() + Vec2{20, -60}, {50, 50});
    return {{.sound = "checkpoint", .sparkles = 6, .area = cloth}};
}

}  // namespace

const PropArt props::checkpoint{
    .back = draw_checkpoint, .animate = animate_checkpoint, .cues = checkpoint_cues, .thumbnail_weight = 0};

}  // namespace piggyback::game
