// What a prop is drawn from.
#pragma once

#include <span>

#include "draw/painter.hpp"
#include "piggyback/client/view.hpp"
#include "prop_art/prop_sheets.hpp"
#include "world/world_source.hpp"

namespace piggyback::game {

/// A prop as it is shown, with what eases from frame to frame.
struct ShownProp {
    /// Valid only within a frame.
    const client::Piece* piece = nullptr;
    sim::BodyId id = 0;
    Area area;
    /// Picks the badge and colour that a switch or a timer shares with what it is wired to; -1 for none.
    int circuit = -1;
    // The rest is for PropArt::animate to set.
    /// From 0 to 1: how far a switch is down, spikes are out, or a flag is up.
    double pose = 0;
    /// Where a key or a shield floats, and which way a shield faces.
    Vec2 place;
    sim::Side facing = sim::Side::up;

    const sim::Prop& prop() const { return *piece->prop; }
    const sim::PropState& state() const { return piece->state; }
};

/// All that one frame of props is drawn from.
struct PropCanvas {
    Painter& painter;
    const client::View& view;
    const LookSource& looks;
    std::span<const ShownProp> props;
    /// Seconds. It stands still for those who want less motion.
    double time = 0;
    const sim::Ground& ground;

    /// From -1 to 1, `rate` times a second.
    double sway(double rate) const;
    int frame(double rate, int frames) const { return static_cast<int>(time * rate) % frames; }
};

/// The body colour of the one player who can work it, or else `unowned`.
Color owner_color(const PropCanvas& canvas, const ShownProp& shown, Color unowned);
const client::Character* find_character(const client::View& view, sim::BodyId id);
/// It switches on and off by the clock, and is about to come on.
bool is_about_to_start(const client::Piece& piece);

}  // namespace piggyback::game
