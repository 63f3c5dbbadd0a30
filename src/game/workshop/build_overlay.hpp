#pragma once

#include "workshop/build_controls.hpp"
#include "workshop/reach.hpp"

namespace piggyback::game {

/// All that the editor draws over the level: outlines, handles, problems and arcs, then the controls and the cursors.
/// It is part of the interface, so it keeps its size at any zoom.
class BuildOverlay : public Drawable {
public:
    BuildOverlay(Editor& editor, Navigator& navigator) : editor_(editor), navigator_(navigator) {}
    void draw(Painter& painter) override;

private:
    void update(double dt) override;
    Area on_screen(int id) const { return editor_.camera.to_screen(editor_.shown.area_of(id)); }
    void draw_objects(Painter& painter) const;
    void draw_work(Painter& painter, const BuildCursor& cursor, bool is_over_level) const;
    void draw_wires(Painter& painter, int id, Color color) const;
    void draw_region(Painter& painter, const Builder& builder, Color color) const;
    void draw_reach(Painter& painter, Vec2 at) const;
    void draw_friends(Painter& painter) const;
    void draw_cursor(Painter& painter, const BuildCursor& cursor) const;
    void draw_name(Painter& painter, sim::PlayerId id, Vec2 tip) const;
    void draw_hint(Painter& painter, const BuildControls& controls) const;

    Editor& editor_;
    Navigator& navigator_;
    std::vector<Vec2> jump_ = jump_path();
    /// Where friends' cursors are drawn, in the draft.
    std::map<sim::PlayerId, Vec2> friends_;
};

/// What that cursor's person can do next, or what they point at.
std::string build_hint(const Editor& editor, const BuildCursor* cursor, const BuildControls& controls);

}  // namespace piggyback::game
