#pragma once

#include "piggyback/scene/geometry.hpp"
#include "piggyback/scene/object.hpp"

namespace piggyback::scene {

/// Owns a world of game objects and the camera that looks at it.
class Game {
public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// The root, under which a screen is built.
    GameObject& world() { return world_; }
    Camera& camera() { return camera_; }

    /// Components added meanwhile get their first update in the next call.
    void update(double dt);
    /// Offers the event to live components, the last drawn first. Returns whether one took it.
    bool point(PointerEvent::Kind kind, Vec2 screen);
    /// Destroys everything in the world and resets the camera, keeping its viewport. Safe during an update.
    void clear();

private:
    friend class GameObject;

    GameObject::Id last_id_ = 0;
    Camera camera_;
    GameObject world_{*this, nullptr, "world"};
};

}  // namespace piggyback::scene
