#pragma once

#include "draw/drawables.hpp"
#include "workshop/shown_draft.hpp"

namespace piggyback::game {

/// The draft's ground and blocks, a tile at a time, so that an edit shows in the next frame. With the grid.
class GroundView : public Drawable {
public:
    /// `look` names one of the game's tilesets.
    GroundView(const ShownDraft& shown, std::string look);
    void draw(Painter& painter) override;

private:
    void draw_tile(Painter& painter, int id, Vec2 corner) const;
    void draw_block(Painter& painter, const Area& area) const;
    void draw_grid(Painter& painter) const;
    double tile_size() const { return kTileUnits * shown_.map().pixels_per_unit(); }

    const ShownDraft& shown_;
    std::string look_;
    platform::Image tileset_;
};

}  // namespace piggyback::game
