#include "workshop/reach.hpp"

#include "piggyback/sim/world.hpp"
#include "world/coordinates.hpp"

namespace piggyback::game {

std::vector<Vec2> jump_path() {
    constexpr sim::Length kFar = 40 * sim::kBodySize;
    const sim::Level level{.view = {-kFar, -kFar, kFar, kFar},
                           .ground = sim::Ground({{-sim::kBodySize, -sim::kBodySize, 1, 0}})};
    sim::World world{.players = {{.id = 1, .supported = true}}};
    sim::Inputs inputs{};
    inputs[1] = sim::kRight | sim::kJump;
    std::vector<Vec2> path;
    for (const sim::Player& piglet = world.players[0]; piglet.y > -2 * sim::kBodySize; sim::step(world, level, inputs))
        path.push_back(to_scene(sim::to_pixels(piglet.x), sim::to_pixels(piglet.y)));
    return path;
}

}  // namespace piggyback::game
