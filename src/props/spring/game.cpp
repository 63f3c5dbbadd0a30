// A spring stretches as it launches someone.
#include "prop_art/prop_art.hpp"
#include "prop_art/shapes.hpp"
#include "prop_art/wiring.hpp"

namespace piggyback::game {
namespace {

constexpr Sheet kSpringSheet{"props/spring", {50, 42}, 3, {25, 42}};

void draw_spring(const PropCanvas& canvas, const ShownProp& shown) {
    enum Frame : std::uint8_t { kResting, kSquashed, kSprung };
    const int recoil = shown.state().countdown;
    const Frame frame = recoil > 10 ? kSprung : recoil > 4 || !shown.piece->active ? kSquashed : kResting;
    line_up(canvas.painter, {kSpringSheet, frame}, shown.area, sim::Side::up, kSpringSheet.cell.x);
}

std::vector<Cue> spring_cues(const PropChange& change) {
    if (change.now.state.countdown > change.before.state.countdown + 1) return {{.sound = "spring"}};
    return {};
}

}  // namespace

const PropArt props::spring{.middle = draw_spring, .cues = spring_cues, .badge_position = badge_in_floor};

}  // namespace piggyback::game
