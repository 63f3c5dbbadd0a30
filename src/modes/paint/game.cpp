// The panels, in the paint of the team that passed last.
#include "paint/state.hpp"
#include "versus/game_art.hpp"

namespace piggyback::game {
namespace paint_art {
namespace {

using namespace sim::modes::paint;

constexpr Sheet kPanelsSheet{"props/panels", {50, 50}, 3};

void draw_panels(const RoundCanvas& canvas) {
    const std::vector<sim::modes::paint::Panel> panels = panels_of(canvas.world, canvas.level);
    // An edge that no panel covers is the outline of the wall.
    for (const auto& panel : panels) canvas.painter.fill(to_area(panel.box).grown(2), kInk);
    for (const auto& [box, team] : panels)
        canvas.painter.sliced({kPanelsSheet, is_team(team) ? team : 0}, to_area(box));
}

std::vector<Cue> cues(const RoundChange& change) {
    if (!change.has_passed(0, 25) ||
        std::ranges::equal(change.before.players, change.now.players, {}, &sim::Player::x, &sim::Player::x))
        return {};
    return {change.everywhere("brush")};
}

constexpr GameArt kArt{
    .icon = {.sheet = {"versus/roller", {72, 72}, 1, {36, 36}}}, .back = draw_panels, .cues = cues, .point_sound = ""};

}  // namespace
}  // namespace paint_art

const ModeView modes::paint = game_view<paint_art::kArt>();

}  // namespace piggyback::game
