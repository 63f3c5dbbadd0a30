#include "piggyback/scene/game.hpp"

#include <algorithm>
#include <utility>

namespace piggyback::scene {

Game::~Game() {
    world_.destroy();
}

void Game::update(double dt) {
    std::vector<Component*> components;
    world_.collect(components, true);
    for (Component* component : components) {
        if (component->live_ && !std::exchange(component->started_, true)) component->start();
        if (component->live_) component->update(dt);
    }
    world_.sweep();
}

bool Game::point(PointerEvent::Kind kind, Vec2 screen) {
    const PointerEvent event{kind, screen, camera_.to_world(screen)};
    std::vector<Component*> components;
    world_.collect(components, true);
    return std::any_of(components.rbegin(), components.rend(),
                       [&](Component* component) { return component->live_ && component->on_pointer(event); });
}

void Game::clear() {
    world_.destroy();
    world_.transform = {};
    world_.active_ = true;
    camera_ = {.viewport = camera_.viewport};
}

}  // namespace piggyback::scene
