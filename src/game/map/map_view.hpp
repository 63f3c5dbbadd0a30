#pragma once

#include "draw/drawables.hpp"
#include "map/map_art.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// Shows the map as square patches, each painted when it first comes into view and then only copied.
class MapView : public Drawable {
public:
    MapView(content::SharedLevel level, ViewSource view, const std::filesystem::path& assets);
    void draw(Painter& painter) override;

private:
    content::SharedLevel level_;
    ViewSource view_;
    MapArt art_;
    /// The layout whose blocks are painted into the patches.
    const std::vector<sim::Prop>* layout_ = nullptr;
    /// By column and row.
    std::map<std::pair<int, int>, bool> is_blank_;
};

}  // namespace piggyback::game
