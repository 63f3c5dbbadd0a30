#include "draw/pane.hpp"

namespace piggyback::game {
namespace {

class PaneEnd : public Drawable {
public:
    void draw(Painter& painter) override { painter.leave_pane(); }
};

}  // namespace

void Pane::awake() {
    content_ = &object().add_child("content");
    object().add_child("end").add<PaneEnd>();
    update(0);
}

void Pane::update(double /*dt*/) {
    const scene::Camera& outer = object().game().camera();
    const auto pixel = [&](Vec2 point) {
        return Vec2{std::round(outer.to_screen(point).x), std::round(outer.to_screen(point).y)};
    };
    const Area area = placement_(outer);
    camera.corner = pixel(area.min);
    camera.viewport = Area{{1, 1}, outer.viewport}.nearest(pixel(area.max) - camera.corner);
    // The content has a world of its own, wherever the pane's object is.
    content_->transform.position = object().world_transform().position * -1;
}

scene::Camera& camera_of(const GameObject& object) {
    for (const GameObject* at = &object; at != nullptr; at = at->parent()) {
        if (Pane* pane = at->get<Pane>()) return pane->camera;
    }
    return object.game().camera();
}

}  // namespace piggyback::game
