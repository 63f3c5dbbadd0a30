#pragma once

#include "draw/drawables.hpp"

namespace piggyback::game {

/// Shows what is under `content()` in a part of the window, through a camera of its own.
class Pane : public Drawable {
public:
    /// Gives that part, in the units of the camera that its object would otherwise be seen through.
    using Placement = std::function<Area(const scene::Camera& outer)>;

    /// `number` is as for Painter::enter_pane.
    Pane(int number, Placement placement) : number_(number), placement_(std::move(placement)) {}

    void draw(Painter& painter) override { painter.enter_pane(camera, number_); }
    GameObject& content() const { return *content_; }

    /// The content sets its position and zoom.
    scene::Camera camera;

private:
    void awake() override;
    void update(double dt) override;

    int number_;
    Placement placement_;
    GameObject* content_ = nullptr;
};

/// That of the pane that the object is in, or else the game's.
scene::Camera& camera_of(const GameObject& object);

}  // namespace piggyback::game
