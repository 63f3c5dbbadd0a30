#pragma once

#include "level/props_view.hpp"

namespace piggyback::game {

/// A telling part of a level, small.
class Thumbnail {
public:
    Thumbnail(Station& station, content::SharedLevel level, Vec2 size);
    void draw(Painter& painter, Vec2 middle);

private:
    platform::Image paint_ground(platform::Size size) const;

    Station& station_;
    content::SharedLevel level_;
    Vec2 size_;
    Area part_;
    client::View view_;
    PropsView props_;
};

}  // namespace piggyback::game
