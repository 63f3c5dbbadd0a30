// The badges, counts and cables that show, without words, what a prop needs and what it is wired to.
#pragma once

#include "prop_art/prop_canvas.hpp"

namespace piggyback::game {

/// For each prop, its ShownProp::circuit. Switches and timers that work the same things share one.
std::vector<int> find_circuits(const sim::Level& level);
Color circuit_color(int circuit);
void draw_badge(Painter& painter, int circuit, bool lit, Vec2 at);

/// A capsule with a small picture and a count.
void draw_tally(Painter& painter, const Sprite& icon, const std::string& count, Vec2 at);
void draw_piglet_count(Painter& painter, int count, Vec2 at);
/// With a weight for its picture, in a level where not every piglet weighs 1.
void draw_weight_count(const PropCanvas& canvas, int weight, Vec2 at);
/// How many more piglets, or how much more weight, it takes, with a tick for none; and whose it is, if anyone's.
void draw_need(const PropCanvas& canvas, const ShownProp& shown, Vec2 at);
/// Dots round `middle`, clockwise from the top, of which `share` are lit.
void draw_dial(Painter& painter, Vec2 middle, double radius, double share);

/// Where a prop's badges are.
Vec2 badge_position(const ShownProp& shown);
// The usual choices for PropArt::badge_position. "Behind" is against the way that it faces.
Vec2 badge_in_floor(const ShownProp& shown);
Vec2 badge_above(const ShownProp& shown);
Vec2 badge_behind(const ShownProp& shown);

/// A dotted cable from each of its switches and timers.
void draw_cables(const PropCanvas& canvas, const ShownProp& shown);
/// The badges of the switches and timers that are wired to it.
void draw_wiring(const PropCanvas& canvas, const ShownProp& shown);

}  // namespace piggyback::game
