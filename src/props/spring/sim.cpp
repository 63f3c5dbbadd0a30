#include <algorithm>

#include "prop_rules.hpp"

namespace piggyback::sim::props::spring {
namespace {

constexpr int kRecoilSteps = 25;

void fire(Arena& arena) {
    arena.each_prop(Kind::spring, [&](const Prop& spring, PropState& state, int index) {
        state.countdown = std::max(state.countdown - 1, 0);
        if (!arena.is_active(index)) return;
        for (const Body& body : arena.bodies) {
            const Box box = body.box();
            const bool treads = box.overlaps(spring.box) && box.bottom >= spring.box.bottom;
            if (!treads || *body.vy > 0 || (body.player != nullptr && arena.weightless[body.id])) continue;
            if (body.is_flipped() || body.is_fixed()) continue;
            lift_off(body, spring.speed);
            state.countdown = kRecoilSteps;
        }
    });
}

/// Stores the least launch speed that rises that many tiles.
void store_height(Prop& spring, double tiles) {
    spring.speed = launch_speed(tiles) - 1;
}

constexpr std::array kProperties{property::number("height", 5, 0.5, 50, "", store_height)};
constexpr std::array kPresets{Preset{"height"}};

}  // namespace

constinit const PropType kType{
    .kind = Kind::spring,
    .name = "spring",
    .summary = "Throws up whatever treads on it, with its riders",
    .traits = {.obeys_wires = true, .stands = true, .is_clue = true},
    .clearance = Clearance::middle,
    .properties = kProperties,
    .presets = kPresets,
    .rules = {.launch = fire},
};

}  // namespace piggyback::sim::props::spring
