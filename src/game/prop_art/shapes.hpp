// Geometry and drawing that several kinds of prop share.
#pragma once

#include <functional>

#include "piggyback/sim/detail/side.hpp"
#include "prop_art/prop_canvas.hpp"

namespace piggyback::game {

/// A unit vector in the scene.
Vec2 toward(sim::Side side);
/// Art that faces right, turned to face `side`.
Sprite facing(Sprite sprite, sim::Side side);
/// How far `area` reaches along `side`, and across it.
double depth_of(const Area& area, sim::Side side);
double breadth_of(const Area& area, sim::Side side);
/// From the start of a lift's or a platform's path to its end.
Vec2 travel_of(const sim::Prop& prop);

/// Calls `draw` at even spaces along a line that hangs `sag` below the straight one, where that can be seen.
void along_line(const Painter& painter, Vec2 from, Vec2 to, double sag, double spacing,
                const std::function<void(Vec2 point, int index)>& draw);
/// Copies of a sprite whose anchor is its base, side by side along the edge of `area` from which they face `side`.
void line_up(Painter& painter, const Sprite& sprite, const Area& area, sim::Side side, double spacing);
/// Fills `area` with a repeating sprite that has moved by `drift`.
void fill_drifting(Painter& painter, const Sprite& sprite, const Area& area, Vec2 drift);
/// The reverse of `to_area`.
sim::Box box_over(const Area& area);
/// Calls `draw` so that what it paints stays inside `area`, and off the ground.
void off_ground(const PropCanvas& canvas, const Area& area, const std::function<void()>& draw);
bool is_in_ground(const PropCanvas& canvas, Vec2 point);

/// A straight bar with an outline, at any angle.
void draw_rod(Painter& painter, Vec2 from, Vec2 to, Color color, double thickness);
/// Beads round the edge of a zone, where that is off the ground and inside the picture. They chase each other while it
/// works.
void draw_zone_edge(const PropCanvas& canvas, const ShownProp& shown, Color color);
/// Calls `draw` where each side of a zone meets its floor.
void at_zone_posts(const PropCanvas& canvas, const ShownProp& shown, const std::function<void(Vec2 foot)>& draw);
/// The first ground straight below a point, up to that far; or else the end of that distance.
double ground_below(const PropCanvas& canvas, Vec2 point, double furthest);
/// How many more may use a prop that has a `most`.
void draw_places_left(const PropCanvas& canvas, const ShownProp& shown, Vec2 at);

void draw_rail(Painter& painter, Vec2 from, Vec2 travel);
/// For a prop that gets shorter by sliding into a wall, the way `into_wall`. What has gone in is cut off.
void draw_sliding(Painter& painter, const Sprite& sprite, const ShownProp& shown, Vec2 into_wall);
/// Where such a prop would reach, while it is shorter than that.
void draw_full_outline(const PropCanvas& canvas, const ShownProp& shown);

}  // namespace piggyback::game
