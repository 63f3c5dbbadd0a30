#pragma once

#include "draw/animation.hpp"
#include "draw/drawables.hpp"
#include "text/strings.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// The track, and the signposts, hazards and treats that go by on it.
class CourseView : public Drawable {
public:
    CourseView(const Strings& strings, const Animation& animation, content::SharedLevel dash, ViewSource view)
        : strings_(strings), animation_(animation), dash_(std::move(dash)), view_(std::move(view)) {}

    void draw(Painter& painter) override;

private:
    void draw_signpost(Painter& painter, const client::Run& run);
    void draw_treat(Painter& painter, const sim::Thing& treat, const Area& area, int stage) const;
    double seconds() const;

    const Strings& strings_;
    const Animation& animation_;
    content::SharedLevel dash_;
    ViewSource view_;
    int signed_stage_ = -1;
    /// Its distance along the course.
    double signpost_ = 0;
};

/// How far the course has moved, in pixels.
double travelled(const client::Run& run);

}  // namespace piggyback::game
