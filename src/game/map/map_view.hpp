#pragma once

#include "draw/drawables.hpp"
#include "map/map_art.hpp"
#include "world/world_services.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Shows the map as square patches, each painted when it first comes into view, or first shows some frame of an
/// animation, and then only copied.
class MapView : public Drawable {
public:
    MapView(content::SharedLevel level, ViewSource view, const WorldServices& services);
    void draw(Painter& painter) override;

    const LoadingPictures& pictures() const { return art_.pictures(); }

private:
    /// `edition` tells patches from those painted with other blocks or fewer pictures.
    void draw_plane(Painter& painter, std::size_t plane, const std::string& edition);

    content::SharedLevel level_;
    ViewSource view_;
    const Animation& animation_;
    double began_;
    MapArt art_;
    /// The first prop of the layout whose blocks are painted into the patches.
    const sim::Prop* layout_ = nullptr;
    /// By plane, column and row.
    std::map<std::tuple<std::size_t, int, int>, MapArt::Contents> contents_;
};

}  // namespace piggyback::game
