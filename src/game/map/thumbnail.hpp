#pragma once

#include "prop_art/props_view.hpp"

namespace piggyback::game {

/// A small picture of the part of a level that best tells it from others.
class Thumbnail {
public:
    Thumbnail(const Animation& animation, std::filesystem::path assets, std::string id, content::SharedLevel level,
              Vec2 size);
    void draw(Painter& painter, Vec2 middle);

private:
    platform::Image paint_ground(platform::Size size) const;

    std::filesystem::path assets_;
    std::string id_;
    content::SharedLevel level_;
    Vec2 size_;
    Area part_;
    client::View view_;
    PropsView props_;
};

}  // namespace piggyback::game
