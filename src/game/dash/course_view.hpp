#pragma once

#include "party/feed.hpp"
#include "station.hpp"

namespace piggyback::game {

/// The track, and the signposts, hazards and treats that go by on it.
class CourseView : public Drawable {
public:
    CourseView(Station& station, content::SharedLevel dash, ViewSource view)
        : station_(station), dash_(std::move(dash)), view_(std::move(view)) {}

    void draw(Painter& painter) override;

private:
    void draw_signpost(Painter& painter, const client::Run& run);
    void draw_treat(Painter& painter, const sim::Thing& treat, const Area& area, int stage) const;
    double seconds() const;

    Station& station_;
    content::SharedLevel dash_;
    ViewSource view_;
    int signed_stage_ = -1;
    /// Along the course.
    double signpost_ = 0;
};

/// How far the course has moved, in pixels.
double travelled(const client::Run& run);

}  // namespace piggyback::game
