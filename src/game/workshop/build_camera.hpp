#pragma once

#include "workshop/shown_draft.hpp"

namespace piggyback::game {

/// What of the draft is on the screen. Points of the screen are in the interface's units.
class BuildCamera {
public:
    /// It aims `world`. All three must outlive it.
    BuildCamera(const ShownDraft& shown, scene::Camera& world, const scene::Camera& interface)
        : shown_(shown), world_(world), interface_(interface) {}

    /// Shows all of a small level, and the start of a large one.
    void reset();
    void look_at(Vec2 point) { middle_ = point; }
    /// Moves the picture so far across the screen.
    void slide(Vec2 by);
    /// What is at that point of the screen stays there.
    void zoom(double factor, Vec2 about);
    /// Eases toward having that point well inside the screen.
    void keep_in_sight(Vec2 point, double dt);
    /// Call once in each frame, and after any of the above.
    void aim();

    Vec2 to_draft(Vec2 screen) const { return shown_.from_scene(world_.to_world(interface_.to_screen(screen))); }
    Vec2 to_screen(Vec2 point) const { return interface_.to_world(world_.to_screen(shown_.in_scene(point))); }
    Area to_screen(const Area& area) const;
    /// How many of the draft's units one of the interface's covers.
    double dot() const { return interface_.zoom / world_.zoom / shown_.map().pixels_per_unit(); }
    Area screen() const { return Area::around({}, interface_.viewport / interface_.zoom); }
    /// The part of the screen that the bars leave free.
    Area free_screen() const;

private:
    /// The size of a tile at which all of the level fits.
    double fitting_size() const;

    const ShownDraft& shown_;
    scene::Camera& world_;
    const scene::Camera& interface_;
    /// What is at the middle of the free screen.
    Vec2 middle_;
    /// On the screen.
    double tile_size_ = 1;
};

}  // namespace piggyback::game
