// What the drawing of every kind of prop has in common.
#pragma once

#include <span>

#include "draw/painter.hpp"
#include "level/prop_sheets.hpp"
#include "piggyback/client/view.hpp"

namespace piggyback::game {

/// A prop as it is shown, with what eases from frame to frame.
struct Figure {
    /// Valid only within a frame.
    const client::Piece* piece = nullptr;
    sim::BodyId id = 0;
    Area area;
    /// Which sign a switch or a timer shares with what it works; -1 for none.
    int circuit = -1;
    /// From 0 to 1: how far a switch is down, spikes are out, or a flag is up.
    double pose = 0;
    /// Where a key or a shield floats, and which way a shield faces.
    Vec2 place;
    sim::Side facing = sim::Side::up;

    const sim::Prop& prop() const { return *piece->prop; }
    const sim::PropState& state() const { return piece->state; }
};

/// All that one frame of props is drawn from.
struct Stage {
    Painter& painter;
    const client::View& view;
    std::span<const Figure> figures;
    /// Seconds. It stands still for those who want less motion.
    double time = 0;

    /// From -1 to 1, `rate` times a second.
    double sway(double rate) const;
    int frame(double rate, int frames) const { return static_cast<int>(time * rate) % frames; }
};

Vec2 toward(sim::Side side);
/// Art that faces right, turned to face `side`.
Sprite facing(Sprite sprite, sim::Side side);
/// How far `area` reaches along `side`, and across it.
double depth_of(const Area& area, sim::Side side);
double breadth_of(const Area& area, sim::Side side);
const client::Body* find_body(const client::View& view, sim::BodyId id);
/// It works in turns, and is about to start.
bool is_about_to_start(const client::Piece& piece);

/// Calls `draw` at even spaces along a line that hangs `sag` below the straight one, where that can be seen.
void along_line(const Painter& painter, Vec2 from, Vec2 to, double sag, double spacing,
                const std::function<void(Vec2 point, int index)>& draw);
/// Copies of a sprite whose anchor is its base, side by side along the edge of `area` from which they face `side`.
void line_up(Painter& painter, const Sprite& sprite, const Area& area, sim::Side side, double spacing);

}  // namespace piggyback::game
