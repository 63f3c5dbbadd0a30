#pragma once

#include "map/map_art.hpp"
#include "prop_art/props_view.hpp"
#include "world/world_services.hpp"

namespace piggyback::game {

/// A small picture of the part of a level that best tells it from others.
class Thumbnail {
public:
    /// A level of one screen is known by its outline, and so is shown whole. In the scene's units.
    static constexpr double kWidestWhole = 1600;

    Thumbnail(const WorldServices& services, std::string id, content::SharedLevel level, Vec2 size,
              double widest_whole = kWidestWhole);
    void draw(Painter& painter, Vec2 middle);
    /// Until its pictures are decoded, `draw` draws nothing.
    bool has_been_drawn() const { return map_.has_value(); }

private:
    void paint_map();
    platform::Image paint_ground(platform::Size size) const;

    std::filesystem::path assets_;
    std::string id_;
    content::SharedLevel level_;
    Vec2 size_;
    Area part_;
    client::View view_;
    PropsView props_;
    Recording drawn_props_;
    /// Once its pictures are decoded, `art_` is painted into `map_` and let go, as they may be very large.
    std::optional<MapArt> art_;
    std::optional<platform::Image> map_;
};

}  // namespace piggyback::game
