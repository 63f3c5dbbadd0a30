// The small marks by which a prop says, without words, what it wants and what it is wired to.
#pragma once

#include "level/stage.hpp"

namespace piggyback::game {

/// For each prop, its Figure::circuit. Switches and timers that work the same things share one.
std::vector<int> find_circuits(const std::vector<sim::Prop>& props);
Color circuit_color(int circuit);
void draw_badge(Painter& painter, int circuit, bool lit, Vec2 at);

/// A capsule with a small picture and a count.
void draw_tally(Painter& painter, const Sprite& icon, const std::string& count, Vec2 at);
/// How many more piglets it takes, with a tick for none; and whose it is, if anyone's.
void draw_need(Painter& painter, const Figure& figure, Vec2 at);
/// Dots round `middle`, clockwise from the top, of which `share` are lit.
void draw_dial(Painter& painter, Vec2 middle, double radius, double share);

/// Where a prop's badges are.
Vec2 socket_of(const Figure& figure);
/// A dotted cable from each of its switches and timers.
void draw_cables(const Stage& stage, const Figure& figure);
/// The badges of what works it.
void draw_wiring(const Stage& stage, const Figure& figure);

}  // namespace piggyback::game
